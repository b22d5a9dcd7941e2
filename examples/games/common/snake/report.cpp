#include "common/snake/report.hpp"

#include <fmt/format.h>

#include "common/strings.hpp"

namespace common {
namespace {

/// In the order of snake::Status.
constexpr std::array outcomes{"",
                              "You filled the board!",
                              "You hit a wall",
                              "You bit yourself",
                              "You hit a dropping",
                              "You starved"};

/// In the order of arena::Status.
constexpr std::array fates{"alive", "starved",       "starved",        "hit a wall", "hit own body",
                           "hit ",  "head-on crash", "hit a dropping", "out"};

Standing standing_of(const Rounds& game, int number, std::array<std::int64_t, 2> counts) {
  const arena::Snake snake = game.position().snake(number);
  std::string fate = fates.at(static_cast<std::size_t>(snake.status));
  if (snake.status == arena::Status::hit_snake) {
    const std::string other = game.name_of(snake.eliminated_by.value_or(number));
    fate += other == "You" ? "you" : other;
  }
  return {number, game.name_of(number), counts, snake.alive(), fate};
}

}  // namespace

Report report_of(const snake::Position& game) {
  return {.points = game.score(),
          .score = fmt::format("Score {}", game.score()),
          .outcome = outcomes.at(static_cast<std::size_t>(game.status())),
          .won = game.status() == snake::Status::won};
}

Report report_of(const Match& match) {
  Report report{.stage = fmt::format("round {} of {}", match.round(), match.rounds()),
                .columns = {"Wins", "Length"}};
  for (int snake = 0; const int wins : match.wins()) {
    report.score += fmt::format("{}{}: {}", snake == 0 ? "" : ", ", match.name_of(snake), wins);
    report.standings.push_back(
        standing_of(match, snake, {wins, match.position().snake(snake).length}));
    ++snake;
  }
  if (!match.round_over()) return report;

  const char* const what = match.over() ? "match" : "round";
  report.outcome = fmt::format("The {} is a draw", what);
  if (const std::optional<int> winner = match.over() ? match.winner() : match.round_winner()) {
    const std::string name = match.name_of(*winner);
    report.outcome = fmt::format("{} {} the {}", name, name == "You" ? "win" : "wins", what);
    report.won = *winner < match.players();
  }
  return report;
}

Report report_of(const Tour& tour) {
  Report report{.stage = fmt::format("maze {} of {}, {} to go", tour.round(), tour.rounds(),
                                     counted(tour.meals_left(), "apple")),
                .won = tour.meals_left() == 0,
                .columns = {"Lives", "Points"}};
  std::int64_t points = 0;
  for (int player = 0; player < tour.players(); ++player) {
    points += tour.points(player);
    report.standings.push_back(
        standing_of(tour, player, {tour.lives(player), tour.points(player)}));
  }
  report.points = points;
  report.score = fmt::format("Score {}", points);
  if (tour.over()) {
    report.outcome = report.won ? "You finished the tour!" : "No lives left";
  } else if (tour.round_over()) {
    report.outcome =
        report.won ? fmt::format("Maze {} is cleared", tour.round()) : "A life is lost";
  }
  return report;
}

std::vector<Standing> Report::ranked() const {
  std::vector<Standing> all = standings;
  std::stable_sort(all.begin(), all.end(),
                   [](const Standing& a, const Standing& b) { return a.counts > b.counts; });
  return all;
}

std::vector<std::string> Report::table() const {
  if (standings.empty()) return {};
  constexpr std::string_view row = "{:8}{:>5} {:>6}  {:14}";
  std::vector<std::string> lines{fmt::format(row, "", columns[0], columns[1], "")};
  for (const Standing& each : ranked())
    lines.push_back(fmt::format(row, each.name, each.counts[0], each.counts[1], each.fate));
  return lines;
}

}  // namespace common
