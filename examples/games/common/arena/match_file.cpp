#include "common/arena/match_file.hpp"

#include <nlohmann/json.hpp>

#include "common/storage/json.hpp"
#include "common/strings.hpp"

namespace common {
namespace {

constexpr std::string_view match_kind = "souiller arena-match";
constexpr std::string_view move_letters = "urdl.";  ///< In the order of Input.

void read_maze_rows(const Json& maze, MatchRules& rules) {
  rules.height = 0;
  const std::vector<Json> rows = maze.items();
  for (const Json& row : rows) {
    const std::string& cells = row.text();
    if (cells.size() != rows[0].text().size() ||
        cells.find_first_not_of(".#") != std::string::npos) {
      row.fail(
          R"(each row of the maze must have the same number of "." and "#", and nothing else)");
    }
    rules.width = 0;
    for (const char cell : cells) {
      if (cell == '#') rules.walls.push_back({rules.width, rules.height});
      ++rules.width;
    }
    ++rules.height;
  }
}

Match read_match_start(const Json& root) {
  MatchRules rules{.wrap = root.at("wrap").boolean(),
                   .meals_per_dropping = root.at("meals_per_dropping").integer(0, 255),
                   .players = root.at("players").integer(1, max_players),
                   .rivals = root.at("rivals").integer(0, max_rivals),
                   .rounds = root.at("rounds").integer(1, max_rounds),
                   .seed = root.at("seed").bits()};
  read_maze_rows(root.at("maze"), rules);
  try {
    return Match{rules};
  } catch (const souiller::Error& error) {
    root.at("maze").fail(error.what());
  }
}

std::vector<arena::Moves> read_match_moves(const Json& json, int snakes) {
  if (std::ssize(json.items()) != snakes)
    json.fail("there must be one line of moves for each snake");
  std::vector<arena::Moves> moves(json.items()[0].text().size());
  int snake = 0;
  for (const Json& line : json.items()) {
    const std::string letters = lower_case(line.text());
    if (letters.size() != moves.size() ||
        letters.find_first_not_of(move_letters) != std::string::npos) {
      line.fail("each snake must have the same number of moves, each u, r, d, l or a full stop");
    }
    for (std::size_t tick = 0; tick < moves.size(); ++tick) {
      moves[tick][snake] = static_cast<arena::Input>(move_letters.find(letters[tick]));
    }
    ++snake;
  }
  return moves;
}

}  // namespace

bool is_match_text(std::string_view bytes) {
  const std::string text = souiller::utf8_text(bytes.substr(0, max_json_bytes));
  // Of all that can be replayed, only a match is JSON, which begins with a brace or a comment.
  return text.find_first_not_of(" \t\n") == text.find_first_of("{/") &&
         text.find('{') != std::string::npos;
}

MatchHistory match_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, match_kind, 1);
  root.allow_keys({"kind", "version", "players", "rivals", "rounds", "seed", "wrap",
                   "meals_per_dropping", "maze", "moves", "checksum"});
  Match match = read_match_start(root);
  MatchHistory history{match, read_match_moves(root.at("moves"), match.board().snake_count())};
  for (const arena::Moves& moves : history.moves()) advance(match, moves);
  if (match.checksum() != root.at("checksum").bits()) {
    root.at("checksum").fail("the checksum differs, so the match is not as it was played");
  }
  return history;
}

std::string to_text(const MatchHistory& history) {
  const Match last = history.state_after(history.moves().size());
  const MatchRules& rules = last.rules();
  std::vector maze(static_cast<std::size_t>(rules.height),
                   std::string(static_cast<std::size_t>(rules.width), '.'));
  for (const auto [x, y] : rules.walls)
    maze[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)] = '#';
  std::vector<std::string> lines(last.wins().size());
  for (std::size_t snake = 0; snake < lines.size(); ++snake) {
    for (const arena::Moves& moves : history.moves())
      lines[snake] += move_letters[static_cast<std::size_t>(moves[snake])];
  }
  return write_json(match_kind, 1,
                    {{"players", rules.players},
                     {"rivals", rules.rivals},
                     {"rounds", rules.rounds},
                     {"seed", std::to_string(rules.seed)},
                     {"wrap", rules.wrap},
                     {"meals_per_dropping", rules.meals_per_dropping},
                     {"maze", maze},
                     {"moves", lines},
                     {"checksum", std::to_string(last.checksum())}});
}

}  // namespace common
