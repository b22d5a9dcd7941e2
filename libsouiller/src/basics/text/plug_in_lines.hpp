// The lines of a saved game that name its generator and its placement.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "basics/text/line_reader.hpp"
#include "souiller/detail/saved_generator.hpp"
#include "souiller/error.hpp"

namespace souiller::detail {

/// A built-in placement's name, or nothing for a user's own.
using PlacementName = std::optional<std::string_view>;

std::string plug_in_lines(const SavedGenerator& rng, PlacementName placement);

/// A plug-in of the user's own is an error unless it `may_be_own`.
SavedGenerator read_generator_line(LineReader& reader, bool may_be_own);
PlacementName read_placement_line(LineReader& reader, std::vector<std::string_view> names,
                                  bool may_be_own);

/// Raises an Error that says which kind of placement the text needs.
[[noreturn]] void fail_other_placement_than(PlacementName saved);

/// Whether `error` is the one for a text that needs a placement of the user's own.
bool asks_for_own_placement(const Error& error);

}  // namespace souiller::detail
