#include "common/arena/json_match.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "common/arena/floor.hpp"
#include "common/storage/json.hpp"
#include "common/strings.hpp"
#include "souiller/arena/rules/edit.hpp"
#include "souiller/arena/rules/start.hpp"

namespace common {
namespace {

using arena::Input;
using souiller::Cell;

constexpr JsonFormat match_format{"souiller arena-match", 1};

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

/// A head and a neck near `wanted`. A clear run counts for more than nearness, and is taken too.
std::vector<Cell> take_start(Floor& floor, Cell wanted, Input wanted_way, int longest_run) {
  std::vector<Cell> best;
  std::tuple<std::size_t, int, bool> best_merit{};
  for (const Cell neck : floor.cells()) {
    for (const Input way : arena::directions) {
      std::vector<Cell> run{neck};
      while (std::ssize(run) < 2 + longest_run) {
        const std::optional<Cell> cell = floor.next(run.back(), way);
        if (!cell || cell == neck) break;
        run.push_back(*cell);
      }
      const std::tuple merit{run.size(), -std::abs(neck.x - wanted.x) - std::abs(neck.y - wanted.y),
                             way == wanted_way};
      if (merit <= best_merit) continue;
      best = run;
      best_merit = merit;
    }
  }
  if (best.size() < 2) throw souiller::Error("this maze has no room for so many snakes");
  for (const Cell cell : best) floor.take(cell);
  return {best[1], best[0], best[0]};
}

/// Where the rounds start, which the file leaves unsaid. The snakes face each other from the left
/// and the right. There is no food yet. Raises an Error for bad rules, or if there is no room.
arena::Position line_up(arena::Rules rules) {
  rules = normalised(rules);
  wall_up_all_but_the_largest_region(rules);
  Floor floor{rules};
  const int longest_run = std::min(static_cast<int>(floor.cells().size()) / (8 * rules.snakes), 6);
  arena::Scene scene;
  for (int snake = 0; snake < rules.snakes; ++snake) {
    const bool left = snake % 2 == 0;
    const Cell wanted{left ? rules.width / 8 : rules.width - 1 - rules.width / 8,
                      (snake + 1) * rules.height / (rules.snakes + 1)};
    scene.snakes.push_back(
        {take_start(floor, wanted, left ? Input::right : Input::left, longest_run)});
  }
  return arrange(rules, scene);
}

arena::State with_food(arena::Position position, souiller::Pcg32 rng) {
  for (int food = 0; food < position.snake_count() && position.free_count() > 0; ++food) {
    const int place = souiller::uniform_below(rng, position.free_count());
    position = arena::place_food(position, position.nth_free(place));
  }
  return arena::resume(position, rng);
}

Match read_start(const Json& root) {
  const int players = root.at("players").integer(1, max_players);
  const int snakes = players + root.at("rivals").integer(min_rivals(players), max_rivals);
  const int rounds = root.at("rounds").integer(1, max_rounds);
  const std::uint64_t seed = root.at("seed").bits();
  arena::Rules rules{.width = 0,
                     .snakes = snakes,
                     .wrap = root.at("wrap").boolean(),
                     .minimum_food = snakes,
                     .food_spawn_chance = 0,
                     .meals_per_dropping = root.at("meals_per_dropping").integer(0, 255),
                     .ignore_turning_back = true};
  read_letters(root.at("maze"), ".#", [&](int x, int y, std::size_t letter) {
    if (letter == 1) rules.walls.push_back({x, y});
    rules.width = x + 1;
    rules.height = y + 1;
  });
  try {
    const arena::Position first = line_up(rules);
    std::vector<arena::State> boards;
    while (std::ssize(boards) < rounds)
      boards.push_back(with_food(first, souiller::Pcg32{seed * 9 + boards.size() + 1}));
    return {players, boards};
  } catch (const souiller::Error& error) {
    root.at("maze").fail(error.what());
  }
}

/// The file has ticks before and after each round in which the snakes stand still.
struct Interludes {
  enum Phase : std::uint8_t { ready, playing, result };
  static constexpr int length = 16;

  Phase phase = ready;
  int ticks_left = length;

  /// Counts a tick of the file, and returns whether the match has it too.
  bool pass() {
    if (phase == playing) return true;
    if (--ticks_left > 0) return false;
    ticks_left = length;
    phase = phase == ready ? playing : ready;
    return phase == ready;
  }
};

}  // namespace

souiller::engine::History<Match> match_from_json(std::string_view text, std::string_view source) {
  const Json root = match_format.read(text, source,
                                      {"players", "rivals", "rounds", "seed", "wrap",
                                       "meals_per_dropping", "maze", "moves", "checksum"});
  souiller::engine::History<Match> history{read_start(root)};
  const Json lines = root.at("moves");
  if (std::ssize(lines.items()) != history.state().position().snake_count())
    lines.fail("there must be one line of moves for each snake");
  std::vector<arena::Moves> moves(lines.items()[0].text().size());
  read_letters(lines, "urdl.", [&](int tick, int snake, std::size_t input) {
    moves[static_cast<std::size_t>(tick)][snake] = static_cast<Input>(input);
  });

  Interludes interludes;
  auto next = moves.begin();
  history.play_while([&](const Match& match) -> std::optional<arena::Moves> {
    if (match.round_over()) interludes.phase = Interludes::result;
    while (!match.over() && next != moves.end()) {
      const arena::Moves move = *next++;
      if (interludes.pass()) return move;
    }
    return std::nullopt;
  });

  const Match& last = history.state();
  souiller::Checksum all;
  last.position().add_to(all);
  for (const int number :
       {last.players(), last.rounds(), last.round(), int{interludes.phase}, interludes.ticks_left})
    all.add(number);
  for (const int count : last.wins()) all.add(count);
  if (all.value() != root.at("checksum").bits())
    root.at("checksum").fail("the checksum differs, so the match is not as it was played");
  return history;
}

}  // namespace common
