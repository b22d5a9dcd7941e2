#pragma once

#include <functional>

#include "souiller/arena/placement/placement.hpp"
#include "souiller/grid/detail/with_plug_ins.hpp"

namespace souiller::arena {

/// A Position with its generator and its placement: all that decides what happens next.
/// `start` and `resume` make one. Beside a position's queries, it has `position()`, `rng()` and
/// `placement()`. docs/guides/plug-ins.md says how plug-ins of your own are compared.
class State : public souiller::detail::WithPlugIns<Position, Placement> {
 public:
  using Move = Moves;  ///< What `advance` takes, for the engine.

  using WithPlugIns::WithPlugIns;

  /// The same as `start(Rules{}, 0)`.
  State();
};

}  // namespace souiller::arena

template <>
struct std::hash<souiller::arena::State> : std::hash<souiller::arena::Position> {};
