#include "common/arena/match_file.hpp"

#include "common/storage/files.hpp"
#include "common/storage/json.hpp"
#include "common/strings.hpp"

namespace common {
namespace {

/// Calls `visit(column, row, letter's index)` for each letter of a list of equally long strings.
void read_letters(const Json& json, const std::string& letters, const auto& visit) {
  const std::vector<Json> rows = json.items();
  for (int row = 0; const Json& line : rows) {
    const std::string text = lower_case(line.text());
    if (text.size() != rows[0].text().size() ||
        text.find_first_not_of(letters) != std::string::npos)
      line.fail("each line must have the same length, and only letters of \"" + letters + '"');
    for (int column = 0; const char letter : text) visit(column++, row, letters.find(letter));
    ++row;
  }
}

Match read_match_start(const Json& root) {
  MatchRules rules{.width = 0,
                   .wrap = root.at("wrap").boolean(),
                   .meals_per_dropping = root.at("meals_per_dropping").integer(0, 255),
                   .players = root.at("players").integer(1, max_players),
                   .rivals = root.at("rivals").integer(0, max_rivals),
                   .rounds = root.at("rounds").integer(1, max_rounds),
                   .seed = root.at("seed").bits()};
  read_letters(root.at("maze"), ".#", [&](int x, int y, std::size_t letter) {
    if (letter == 1) rules.walls.push_back({x, y});
    rules.width = x + 1;
    rules.height = y + 1;
  });
  try {
    return Match{rules};
  } catch (const souiller::Error& error) {
    root.at("maze").fail(error.what());
  }
}

std::uint64_t checksum_in_json(const Match& match) {
  souiller::Checksum all;
  match.board().add_to(all);
  for (const int number : {match.rules().players, match.rules().rounds, match.round(),
                           static_cast<int>(match.phase()), match.ticks_left()}) {
    all.add(number);
  }
  for (const int count : match.wins()) all.add(count);
  return all.value();
}

}  // namespace

MatchHistory match_from_text(std::string_view text, std::string_view source) {
  const MatchHistory read = souiller::engine::replay_from_text(text, Match{}, source);
  try {  // Only a tick checks the start, and the file may have played none.
    return souiller::engine::record(read.first().checked_start(), read.moves());
  } catch (const souiller::Error& error) {
    refuse_file(source, error.what());
  }
}

MatchHistory match_from_json(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, "souiller arena-match", 1);
  root.allow_keys({"kind", "version", "players", "rivals", "rounds", "seed", "wrap",
                   "meals_per_dropping", "maze", "moves", "checksum"});
  const Match start = read_match_start(root);
  const Json lines = root.at("moves");
  if (lines.items().size() != start.wins().size())
    lines.fail("there must be one line of moves for each snake");
  std::vector<arena::Moves> moves(lines.items()[0].text().size());
  read_letters(lines, "urdl.", [&](int tick, int snake, std::size_t input) {
    moves[static_cast<std::size_t>(tick)][snake] = static_cast<arena::Input>(input);
  });
  MatchHistory history = souiller::engine::record(start, moves);
  if (checksum_in_json(history.state()) != root.at("checksum").bits())
    root.at("checksum").fail("the checksum differs, so the match is not as it was played");
  return history;
}

}  // namespace common
