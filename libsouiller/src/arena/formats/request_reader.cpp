#include <algorithm>

#include "arena/formats/battlesnake_json.hpp"
#include "basics/text/encoding.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/arena/formats/battlesnake.hpp"

namespace souiller::arena::detail {
namespace {

/// The engines play a game of one snake as solo, whatever ruleset they name. A `you` that is not
/// the one on the board has lost to it.
bool shows_solo(const JsonNode& request, const SnakeList& living) {
  if (living.listed != 1) return false;
  const std::string you = text_or(request.find("you"), "id", "");
  return you.empty() || living.ids.empty() || you == living.ids[0];
}

}  // namespace

Result<State> read_request(JsonView request, const Generator& rng, const Placement& placement,
                           bool approximate) {
  return result_of([&] {
    const JsonNode root{request, "the request"};
    Rules rules = rules_in(root, approximate);
    const JsonNode board = root["board"];
    const SnakeList living = snakes_in(board, request_keys, rules);
    rules.solo = rules.solo || shows_solo(root, living);
    const std::optional<JsonNode> turn = root.find("turn");
    std::shared_ptr<const Map> map;
    return resume(position_in(board, request_keys, turn ? turn->integer(0) : 0, rules, living, map),
                  rng, placement);
  });
}

Result<int> find_you(JsonView request) {
  return result_of([&] {
    const JsonNode root{request, "the request"};
    const JsonNode you = root["you"];
    const std::string id = you["id"].string();
    const std::vector<std::string> ids =
        snakes_in(root["board"], request_keys, rules_in(root, /*approximate=*/true)).ids;
    const auto found = std::find(ids.begin(), ids.end(), id);
    if (found == ids.end()) {
      you["id"].refuse("is " + in_quotes(id) + ", which is not on the board, or is eliminated");
    }
    return static_cast<int>(found - ids.begin());
  });
}

}  // namespace souiller::arena::detail
