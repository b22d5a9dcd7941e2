#pragma once

#include <functional>

#include "souiller/grid/detail/with_plug_ins.hpp"
#include "souiller/snake/placement/placement.hpp"
#include "souiller/snake/rules/position.hpp"

namespace souiller::snake {

/// A Position with its generator and its placement: all that decides what happens next.
/// `start` and `resume` make one. Beside a position's queries, it has `position()`, `rng()` and
/// `placement()`. docs/guides/plug-ins.md says how plug-ins of your own are compared.
class State : public souiller::detail::WithPlugIns<Position, Placement> {
 public:
  using Move = Input;  ///< What `advance` takes, for the engine.

  using WithPlugIns::WithPlugIns;

  /// The same as `start(Rules{}, 0)`.
  State();
};

}  // namespace souiller::snake

template <>
struct std::hash<souiller::snake::State> : std::hash<souiller::snake::Position> {};
