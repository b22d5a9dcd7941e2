// Whole games: the command line's exports, which have a request for each turn, and the frames that
// the platform gives.
#include <charconv>

#include "arena/formats/battlesnake_json.hpp"
#include "arena/formats/infer_moves.hpp"
#include "arena/rules/arrange.hpp"
#include "basics/text/line_reader.hpp"
#include "souiller/arena/formats/battlesnake.hpp"

namespace souiller::arena::detail {
namespace {

/// An export's turns may hold so many cells in all: half a million turns on 11 x 11.
constexpr std::int64_t max_export_cells = std::int64_t{1} << 26;

/// `map` is that of the turn before, and becomes this turn's.
void add_turn(Export& game, const JsonNode& board, const Keys& keys, int turn, Rules rules,
              std::shared_ptr<const Map>& map) {
  const std::shared_ptr<const Map> earlier = map;
  const SnakeList living = snakes_in(board, keys, rules);
  game.ids.push_back(living.ids);
  rules.solo = rules.solo || game.ids.front().size() == 1;
  Position position = position_in(board, keys, turn, rules, living, map);
  if (turn != std::ssize(game.turns)) {
    fail("the turn is " + std::to_string(turn) + "; it must be " +
         std::to_string(game.turns.size()));
  }
  // Each change of rules takes a new map, and a real game has one only when a snake is lost.
  if (earlier && earlier != map &&
      (map->rules.snakes > earlier->rules.snakes ||
       map->rules != with_snakes(earlier->rules, living.ids.size()))) {
    fail("the rules or the board's size differ from those of the turn before");
  }
  if (position.turn() * std::max(map->grid.cell_count(), 128) >= max_export_cells) {
    fail("the game is too long: the limit is 2^26 cells in all its turns");
  }
  for (std::size_t snake = 0; snake < living.ids.size(); ++snake) {
    game.names.emplace(living.ids[snake], living.names[snake]);
  }
  if (earlier) {
    game.moves.push_back(infer_moves(game.turns.back(), game.ids.end()[-2], position, living.ids,
                                     living.last_heads));
  }
  game.turns.push_back(resume(std::move(position), 0, Manual{}));
}

/// The platform writes a setting's number as a string.
std::optional<int> setting_in(const std::optional<JsonNode>& ruleset, const char* key) {
  const std::optional<JsonNode> found = ruleset ? ruleset->find(key) : std::nullopt;
  if (!found) return std::nullopt;
  if (!found->is_string()) return found->integer();
  const std::string text = found->string();
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size())
    found->refuse("must be a whole number");
  return number;
}

Rules rules_of_frames(const JsonNode& game) {
  const std::optional<JsonNode> ruleset = game.find("Ruleset");
  const Settings settings{setting_in(ruleset, "damagePerTurn"), setting_in(ruleset, "minimumFood"),
                          setting_in(ruleset, "foodSpawnChance"),
                          setting_in(ruleset, "shrinkEveryNTurns")};
  Rules rules = official_rules(text_or(game, "RulesetName", text_or(ruleset, "name", "standard")),
                               text_or(game, "Map", "standard"), settings, /*approximate=*/true);
  rules.width = game["Width"].integer(min_side, max_side);
  rules.height = game["Height"].integer(min_side, max_side);
  return rules;
}

/// Only the platform's files have such keys.
bool has_frames(std::string_view text) {
  const std::string utf8 = utf8_text(text);
  return utf8.find(R"("Snakes")") != std::string::npos ||
         utf8.find(R"("Width")") != std::string::npos;
}

}  // namespace

Result<Export> read_export(std::string_view text, std::string_view source, const ParseLine& parse) {
  return result_of([&] {
    LineReader reader{text, source};
    Export game;
    const auto refuse = [&](const std::string& cause) {
      reader.fail(game.turns.empty() && has_frames(text)
                      ? "this game is from Battlesnake's platform, and not from its command line; "
                        "parse it as JSON, and give its game and its frames to from_frames"
                      : cause);
    };
    const auto next_object = [&](std::string_view expected) {
      reader.expect_line(expected);
      const std::optional<JsonView> view = parse(reader.take_rest());
      if (!view || view->access->kind(view->value) != JsonAccess::Kind::object) {
        refuse("expected " + std::string(expected) + ", as one JSON object");
      }
      return JsonNode{*view, "the request"};
    };
    if (!next_object("the game's settings").has("ruleset")) {
      refuse("expected the game's settings, with a ruleset, as Battlesnake exports them");
    }
    std::shared_ptr<const Map> map;
    while (true) {
      const JsonNode line = next_object("a turn or the game's result");
      if (!game.turns.empty() && line.has("isDraw")) {
        const std::string id = reader.blaming_line([&] { return text_or(line, "winnerId", ""); });
        if (!id.empty()) game.winner = id;
        break;
      }
      reader.blaming_line([&] {
        Rules rules = rules_in(line, /*approximate=*/true);
        const std::optional<JsonNode> turn = line.find("turn");
        add_turn(game, line["board"], request_keys, turn ? turn->integer(0) : 0, std::move(rules),
                 map);
      });
    }
    reader.expect_end();
    return game;
  });
}

Result<Export> read_frames(JsonView settings, JsonView frames) {
  return result_of([&] {
    const Rules rules = rules_of_frames(JsonNode{settings, "game", "game"});
    const JsonNode list{frames, "frames", "frames"};
    Export game;
    std::shared_ptr<const Map> map;
    list.for_each(max_export_cells / 128, [&](const JsonNode& frame) {
      if (frame.has("Frames") || frame.has("frames"))
        frame.refuse("is a page; join the frames of all pages in one list");
      const int turn = frame["Turn"].integer(0);
      const auto error =
          detail::error_of([&] { add_turn(game, frame, frame_keys, turn, rules, map); });
      if (!error) return;
      const std::string cause = error->what();
      if (cause.starts_with("frames[")) fail(cause);
      frame.refuse("is wrong: " + cause);
    });
    if (game.turns.empty()) list.refuse("is empty");
    if (const std::optional<int> last = game.turns.back().winner()) {
      game.winner = game.ids.back()[static_cast<std::size_t>(*last)];
    }
    return game;
  });
}

}  // namespace souiller::arena::detail
