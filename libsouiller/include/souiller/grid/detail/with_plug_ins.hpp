#pragma once

#include <cstdint>
#include <utility>

#include "souiller/checksum.hpp"
#include "souiller/random/generator.hpp"

namespace souiller::detail {

/// The base of a snake game's `State`: a position, joined to its generator and its placement.
template <class Position, class Placement>
class WithPlugIns : public Position {
 public:
  /// Exactly these parts. It places no food.
  WithPlugIns(Position seen, Generator engine, Placement place)
      : Position(std::move(seen)), rng_(std::move(engine)), placement_(std::move(place)) {}

  /// The state without its plug-ins.
  [[nodiscard]] const Position& position() const& { return *this; }
  /// The generator, as it stands now.
  [[nodiscard]] const Generator& rng() const& { return rng_; }
  /// What chooses the cells where food goes.
  [[nodiscard]] const Placement& placement() const& { return placement_; }

  // A temporary state gives copies, since references into it would dangle.
  [[nodiscard]] Position position() const&& { return *this; }         ///< A copy.
  [[nodiscard]] Generator rng() const&& { return rng_; }              ///< A copy.
  [[nodiscard]] Placement placement() const&& { return placement_; }  ///< A copy.

  /// Whether neither plug-in is your own.
  [[nodiscard]] bool is_built_in() const { return rng_.is_built_in() && placement_.is_built_in(); }

  /// Covers the position and the plug-ins, and is the same on every platform.
  [[nodiscard]] std::uint64_t checksum() const {
    Checksum all;
    add_to(all);
    return all.value();
  }

  /// Adds the state to the checksum of something larger.
  void add_to(Checksum& checksum) const {
    Position::add_to(checksum);
    rng_.add_to(checksum);
    placement_.add_to(checksum);
  }

  friend bool operator==(const WithPlugIns& a, const WithPlugIns& b) {
    return a.position() == b.position() && a.rng_ == b.rng_ && a.placement_ == b.placement_;
  }

 private:
  /// The library's own way to draw from a state.
  friend Generator& rng_of(WithPlugIns& state) { return state.rng_; }

  Generator rng_;
  Placement placement_;
};

}  // namespace souiller::detail
