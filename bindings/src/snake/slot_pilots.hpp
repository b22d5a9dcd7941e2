#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "souiller/snake/pilots/pilot.hpp"

namespace souiller::python {

/// A built-in pilot for each slot of a batch. Each keeps its plan while its slot keeps its rules.
class SlotPilots {
 public:
  SlotPilots(std::string name, std::size_t slots) : name_(std::move(name)), slots_(slots) {}

  /// Call it for each slot before `choose`. It drops a pilot that was made for other rules.
  void prepare(std::size_t slot, const snake::Position& position) {
    Slot& own = slots_[slot];
    const auto& rules = snake::detail::Access::game(position).rules;
    if (own.rules == rules) return;
    if (!own.rules || *own.rules != *rules) {
      const std::size_t bytes = snake::detail::pilot_bytes(name_, *rules);
      bytes_ = bytes_ - std::exchange(own.bytes, bytes) + bytes;
      own.pilot = nullptr;
    }
    own.rules = rules;
  }

  /// The most memory that all the pilots come to hold.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  /// Threads may ask for different slots at once.
  snake::Input choose(std::size_t slot, const snake::Position& position) {
    if (position.over()) return position.heading();
    Slot& own = slots_[slot];
    if (!own.pilot) own.pilot = pilot_named(name_, *own.rules, slot);
    return own.pilot(position);
  }

 private:
  struct Slot {
    std::shared_ptr<const snake::Rules> rules;
    snake::Pilot pilot;
    std::size_t bytes = 0;
  };

  std::string name_;
  std::vector<Slot> slots_;
  std::uint64_t bytes_ = 0;
};

}  // namespace souiller::python
