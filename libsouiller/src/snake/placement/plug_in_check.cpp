#include "souiller/snake/plug_in_check.hpp"

#include <algorithm>
#include <limits>

#include "snake/rules/messages.hpp"
#include "souiller/snake/crowded.hpp"

namespace souiller::snake {
namespace {

using Ask = std::function<std::optional<Cell>(const Position&)>;
using Answers = std::vector<std::optional<Cell>>;

/// Retries run out on the nearly full ones. Beside a long snake the free cells are neighbours,
/// which is worst for a walk to the next free cell.
std::vector<Position> trial_positions() {
  const Rules walled{
      .width = 13, .height = 5, .wrap = true, .walls = {{0, 0}, {6, 1}, {6, 2}, {12, 4}}};
  return {crowded(classic_rules(8, 8), 63),
          crowded(classic_rules(12, 12), 40, Crowd::snake),
          arrange(walled, {{3, 2}, {2, 2}, {1, 2}}, {{9, 0}, {9, 3}}),
          crowded(souiller_rules(3), 74),
          crowded(souiller_rules(3), 740),
          crowded(classic_rules(300, 300), 80'000),
          crowded(classic_rules(6, 6), 1, Crowd::snake),
          crowded(classic_rules(12, 12), 2),
          crowded(souiller_rules(3), 5),
          crowded(classic_rules(39, 19), 2, Crowd::snake),
          crowded(classic_rules(50, 40), 10),
          crowded(classic_rules(99, 100), 2, Crowd::snake)};
}

Answers ask_often(Ask& ask, const Position& position, int count) {
  Answers answers;
  for (; count > 0; --count) answers.push_back(ask(position));
  return answers;
}

std::string on_board_of(const Position& position) {
  return "on a " + detail::size_text(position.rules().width, position.rules().height) + " board, ";
}

std::optional<std::string> unfree_answer(const Position& position, const Answers& answers) {
  for (const std::optional<Cell>& cell : answers) {
    if (!cell) continue;
    if (const auto reason = detail::why_not_free(detail::Access::game(position).board, *cell)) {
      return on_board_of(position) + "food was put at " + to_string(*cell) + ", " + *reason;
    }
  }
  return std::nullopt;
}

/// Rolls back twice, after different numbers of asks, so that a hidden counter can't come full
/// circle both times.
std::optional<std::string> hidden_state(const Position& position, const Ask& saved,
                                        const Answers& answers) {
  for (const int count : {1, 25}) {
    Ask rolled_back = saved;
    const Answers again =
        ask_often(rolled_back, position, std::min(count, static_cast<int>(answers.size())));
    if (!std::equal(again.begin(), again.end(), answers.begin())) {
      return on_board_of(position) +
             "a copy gave other answers: the generator or the placement has hidden state";
    }
  }
  return std::nullopt;
}

detail::ChiSquare chi_square_of(const Position& position, const Answers& answers) {
  std::vector<Cell> cells;
  for (const std::optional<Cell>& cell : answers) {
    if (cell && position.is_free(*cell)) cells.push_back(*cell);
  }
  return detail::spread_of(position, cells).test;
}

/// The pooled test finds a slight bias everywhere, and the single ones a bias on one position,
/// which pooling would drown. Each has half of the chance of a false alarm (Bonferroni).
double p_value_of(const std::vector<detail::ChiSquare>& tests) {
  detail::ChiSquare pooled;
  double least = 1;
  for (const detail::ChiSquare& test : tests) {
    pooled = {pooled.statistic + test.statistic, pooled.degrees + test.degrees};
    least = std::min(least, test.upper_tail());
  }
  if (pooled.degrees == 0) return 0;
  // On a few cells an exactly even split is common, so it is no sign of hidden order.
  const double upper = pooled.upper_tail();
  const double two_sided = 2 * std::min(upper, pooled.degrees < 10 ? 1 : 1 - upper);
  return std::clamp(2 * std::min(two_sided, least * static_cast<double>(tests.size())),
                    std::numeric_limits<double>::min(), 1.0);
}

}  // namespace

std::optional<Error> check_trials(const PlugInTrials& trials) {
  for (std::size_t place = 0; place < trials.positions.size(); ++place) {
    if (trials.positions[place].free_count() == 0) {
      return Error("position " + std::to_string(place) + " is full; each needs a free cell");
    }
  }
  return detail::check_range("asks", trials.asks, 1, 10'000'000);
}

PlugInReport detail::check_answers(Ask ask, bool takes_generator_by_value, PlugInTrials trials) {
  require(check_trials(trials));
  if (trials.positions.empty()) trials.positions = trial_positions();
  PlugInReport report;
  if (takes_generator_by_value) {
    report.faults.emplace_back(
        "the placement takes its generator by value, so the game's own never advances; take it by "
        "reference");
  }
  std::vector<ChiSquare> tests;
  for (const Position& position : trials.positions) {
    const Ask saved = ask;
    const Answers answers = ask_often(ask, position, trials.asks);
    for (const auto& fault :
         {unfree_answer(position, answers), hidden_state(position, saved, answers)}) {
      if (fault) report.faults.push_back(*fault);
    }
    report.asked += std::ssize(answers);
    report.answered +=
        std::ssize(answers) - std::count(answers.begin(), answers.end(), std::nullopt);
    tests.push_back(chi_square_of(position, answers));
  }
  report.p_value = p_value_of(tests);
  return report;
}

std::string to_string(const PlugInReport& report) {
  std::string text = report.sound() ? "sound: free cells only, and no hidden state\n" : "";
  for (const std::string& fault : report.faults) text += "fault: " + fault + '\n';
  if (report.answered == 0) return text + "but it never gave a cell\n";
  if (report.p_value == 0) return text + "too few answers or free cells to test uniformity\n";
  return text + (report.uniform() ? "uniform" : "not uniform") +
         ": p = " + std::to_string(report.p_value) + " over " + std::to_string(report.answered) +
         " answers to " + std::to_string(report.asked) + " asks\n";
}

}  // namespace souiller::snake
