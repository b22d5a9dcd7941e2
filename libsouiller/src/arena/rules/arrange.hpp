#pragma once

#include <memory>
#include <string>
#include <vector>

#include "souiller/arena/rules/start.hpp"

namespace souiller::arena::detail {

/// The latest turn that a position may be given. Play can't take it far beyond.
inline constexpr std::int64_t max_turn = INT64_MAX / 2;

/// These rules, for a position with so many snakes.
Rules with_snakes(Rules rules, std::size_t count);

/// Adds all of a Scene but its snakes.
void lay_scenery(Position& position, const Scene& scene);

/// `arrange`, on a map that other positions may share. Errors call the snakes by their `names`, if
/// there are any.
Position arrange_on(std::shared_ptr<const Map> map, const Scene& scene,
                    const std::vector<std::string>& names = {});

}  // namespace souiller::arena::detail
