#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "souiller/snake/pilot.hpp"

namespace souiller::python {

/// A built-in pilot for each slot of a batch. Each keeps its plan while its slot keeps its rules.
class SlotPilots {
 public:
  SlotPilots(std::string name, std::size_t slots) : name_(std::move(name)), seats_(slots) {}

  /// Threads may ask for different slots at once.
  snake::Input choose(std::size_t slot, const snake::Position& position) {
    if (position.over()) return position.heading();
    Seat& seat = seats_[slot];
    const auto& rules = snake::detail::Access::game(position).rules;
    if (seat.rules != rules) {
      if (!seat.rules || *seat.rules != *rules) seat.pilot = pilot_named(name_, *rules, slot);
      seat.rules = rules;
    }
    return seat.pilot(position);
  }

 private:
  struct Seat {
    std::shared_ptr<const snake::Rules> rules;
    snake::Pilot pilot;
  };

  std::string name_;
  std::vector<Seat> seats_;
};

}  // namespace souiller::python
