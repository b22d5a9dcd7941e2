#include "souiller/snake/plug_in_check.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "snake/rules/messages.hpp"
#include "souiller/snake/crowded.hpp"

namespace souiller::snake {
namespace {

using Ask = std::function<std::optional<Cell>(const Position&)>;
using Answers = std::vector<std::optional<Cell>>;

std::vector<Position> trial_positions() {
  const Rules walled{
      .width = 13, .height = 5, .wrap = true, .walls = {{0, 0}, {6, 1}, {6, 2}, {12, 4}}};
  return {crowded(classic_rules(8, 8), 63), crowded(classic_rules(12, 12), 40, Crowd::snake),
          arrange(walled, {{3, 2}, {2, 2}, {1, 2}}, {{9, 0}, {9, 3}}),
          crowded(souiller_rules(3), 74), crowded(classic_rules(6, 6), 1, Crowd::snake)};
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
    const Answers again = ask_often(rolled_back, position, count);
    if (!std::equal(again.begin(), again.end(), answers.begin())) {
      return on_board_of(position) +
             "a copy gave other answers: the generator or the placement has hidden state";
    }
  }
  return std::nullopt;
}

class ChiSquare {
 public:
  void add(const Position& position, const Answers& answers) {
    std::map<Cell, int> counts;
    int total = 0;
    for (const std::optional<Cell>& cell : answers) {
      if (!cell || !position.is_free(*cell)) continue;
      ++counts[*cell];
      ++total;
    }
    const double expected = static_cast<double>(total) / position.free_count();
    if (expected < 5) return;  // The test doesn't hold for fewer.
    for (const auto& [cell, count] : counts) statistic_ += count * (count / expected);
    statistic_ -= total;
    degrees_ += position.free_count() - 1;
  }

  /// By Wilson and Hilferty's approximation.
  [[nodiscard]] double p_value() const {
    if (degrees_ == 0) return 0;
    const double variance = 2.0 / (9 * degrees_);
    const double z = (std::cbrt(statistic_ / degrees_) - 1 + variance) / std::sqrt(variance);
    return std::erfc(std::abs(z) / std::sqrt(2.0));
  }

 private:
  double statistic_ = 0;
  int degrees_ = 0;
};

}  // namespace

PlugInReport detail::check_answers(Ask ask, bool takes_generator_by_value) {
  PlugInReport report;
  if (takes_generator_by_value) {
    report.faults.emplace_back(
        "the placement takes its generator by value, so the game's own never advances; take it by "
        "reference");
  }
  ChiSquare spread_of_answers;
  for (const Position& position : trial_positions()) {
    const Ask saved = ask;
    const Answers answers = ask_often(ask, position, 30 * position.free_count());
    for (const auto& fault :
         {unfree_answer(position, answers), hidden_state(position, saved, answers)}) {
      if (fault) report.faults.push_back(*fault);
    }
    report.asked += std::ssize(answers);
    report.answered +=
        std::ssize(answers) - std::count(answers.begin(), answers.end(), std::nullopt);
    spread_of_answers.add(position, answers);
  }
  report.p_value = spread_of_answers.p_value();
  return report;
}

std::string to_string(const PlugInReport& report) {
  std::string text = report.sound() ? "sound: free cells only, and no hidden state\n" : "";
  for (const std::string& fault : report.faults) text += "fault: " + fault + '\n';
  if (report.answered == 0) return text + "but it never gave a cell\n";
  return text + (report.uniform() ? "uniform" : "not uniform") +
         ": p = " + std::to_string(report.p_value) + " over " + std::to_string(report.answered) +
         " answers to " + std::to_string(report.asked) + " asks\n";
}

}  // namespace souiller::snake
