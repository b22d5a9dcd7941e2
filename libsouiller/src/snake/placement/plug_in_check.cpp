#include "souiller/snake/placement/plug_in_check.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "snake/rules/messages.hpp"
#include "souiller/snake/placement/crowded.hpp"

namespace souiller::snake {
namespace {

/// To copy it is to save a game.
struct Ask {
  std::optional<Cell> operator()(const Position& position) { return placement(position, rng); }

  Generator rng;
  Placement placement;
};

/// What a placement did on one position.
struct Trial {
  std::int64_t asked = 0;
  std::int64_t answered = 0;
  std::vector<std::optional<Cell>> first_answers;  ///< To compare after a rollback.
  std::vector<Cell> free_answers;
  std::optional<Cell> unfree_answer;
};

constexpr int rolled_back_asks = 25;

/// Retries run out on the nearly full ones. Beside a long snake the free cells are neighbours,
/// which is worst for a walk to the next free cell. One has more free cells than 15 bits can count.
std::vector<Position> trial_positions() {
  const Rules walled{
      .width = 13, .height = 5, .wrap = true, .walls = {{0, 0}, {6, 1}, {6, 2}, {12, 4}}};
  return {crowded(classic_rules(8, 8), 63),
          crowded(classic_rules(12, 12), 40, Crowd::snake),
          arrange(walled, {{3, 2}, {2, 2}, {1, 2}}, {{9, 0}, {9, 3}}),
          crowded(souiller_rules(3), 74),
          crowded(souiller_rules(3), 740),
          crowded(classic_rules(210, 210), 43'000),
          crowded(classic_rules(6, 6), 1, Crowd::snake),
          crowded(classic_rules(12, 12), 2),
          crowded(souiller_rules(3), 5),
          crowded(classic_rules(39, 19), 2, Crowd::snake),
          crowded(classic_rules(50, 40), 10),
          crowded(classic_rules(512, 512), 12, Crowd::snake)};
}

/// Asks so many times, or else until there are enough answers for a verdict, if one is needed.
Trial run_trial(Ask& ask, const Position& position, std::optional<int> asks, int samples,
                bool needs_verdict) {
  std::int64_t needed = 1;
  while (detail::detectable_bias(position.free_count(), needed, samples) > detail::max_hidden_bias)
    needed += needed / 64 + 1;

  // A placement that tries random cells takes this many tries for an answer.
  const std::int64_t tries =
      position.rules().width * position.rules().height / position.free_count();
  const std::int64_t least_asks = std::clamp<std::int64_t>(10'000'000 / tries, 1, 2000);
  Trial trial;
  const auto goes_on = [&] {
    if (asks) return trial.asked < *asks;
    // It waits for a placement that tries one cell in each ask, but not for a silent one.
    const bool is_answering = trial.asked < 20 * tries * (trial.answered + 1) + least_asks;
    return trial.asked < least_asks || (needs_verdict && trial.answered < needed && is_answering);
  };
  for (; goes_on(); ++trial.asked) {
    const std::optional<Cell> cell = ask(position);
    if (trial.asked < rolled_back_asks) trial.first_answers.push_back(cell);
    if (!cell) continue;
    ++trial.answered;
    if (position.is_free(*cell)) {
      trial.free_answers.push_back(*cell);
    } else if (!trial.unfree_answer) {
      trial.unfree_answer = cell;
    }
  }
  return trial;
}

std::string on_board_of(const Position& position) {
  return "on a " + detail::size_text(position.rules().width, position.rules().height) + " board, ";
}

std::optional<std::string> unfree_answer(const Position& position, const Trial& trial) {
  if (!trial.unfree_answer) return std::nullopt;
  const Cell cell = *trial.unfree_answer;
  return on_board_of(position) + "food was put at " + to_string(cell) + ", " +
         *detail::why_not_free(detail::Access::game(position).board, cell);
}

/// Rolls back twice, after different numbers of asks, so that a hidden counter can't come full
/// circle both times.
std::optional<std::string> hidden_state(const Position& position, const Ask& saved,
                                        const Trial& trial) {
  for (const std::size_t count : {std::size_t{1}, trial.first_answers.size()}) {
    Ask rolled_back = saved;
    for (std::size_t number = 0; number < count; ++number) {
      if (rolled_back(position) == trial.first_answers[number]) continue;
      return on_board_of(position) +
             "a copy gave other answers: the generator or the placement has hidden state";
    }
  }
  return std::nullopt;
}

std::string verdict_text(const PlugInReport& report) {
  const std::optional<bool> uniform = detail::is_uniform(report.p_value, report.detectable_bias);
  if (report.p_value == 0 || !uniform) return "too few answers to test uniformity";
  return (*uniform ? "uniform: p = " : "not uniform: p = ") + std::to_string(report.p_value);
}

}  // namespace

PlugInReport check_plug_ins(Generator rng, const Placement& placement, PlugInTrials trials) {
  Ask ask{std::move(rng), placement};
  for (std::size_t place = 0; place < trials.positions.size(); ++place) {
    if (trials.positions[place].free_count() > 0) continue;
    detail::fail("position " + std::to_string(place) + " is full; each needs a free cell");
  }
  detail::require_range("asks", trials.asks.value_or(1), 1, 10'000'000);
  if (trials.positions.empty()) trials.positions = trial_positions();
  const auto samples = static_cast<int>(trials.positions.size());
  PlugInReport report{.faults = {}, .p_value = 1, .detectable_bias = 0};
  for (const Position& position : trials.positions) {
    const Ask saved = ask;
    const bool is_unaccused = detail::is_uniform(report.p_value, 0).value_or(true);
    const Trial trial = run_trial(ask, position, trials.asks, samples, is_unaccused);
    for (const auto& fault :
         {unfree_answer(position, trial), hidden_state(position, saved, trial)}) {
      if (fault) report.faults.push_back(*fault);
    }
    report.asked += trial.asked;
    report.answered += trial.answered;
    const detail::Spread spread = detail::spread_of(position, trial.free_answers, samples);
    report.p_value = std::min({report.p_value, spread.p_value, spread.p_value_of_evenness});
    report.detectable_bias = std::max(
        report.detectable_bias,
        detail::detectable_bias(position.free_count(), std::ssize(trial.free_answers), samples));
  }
  report.p_value =
      report.answered == 0 ? 0 : std::max(report.p_value, std::numeric_limits<double>::min());
  return report;
}

std::string to_string(const PlugInReport& report) {
  std::string text = report.sound() ? "sound: free cells only, and no hidden state\n" : "";
  for (const std::string& fault : report.faults) text += "fault: " + fault + '\n';
  if (report.answered == 0) return text + "but it never gave a cell\n";
  text += verdict_text(report) + " over " + std::to_string(report.answered) + " answers to " +
          std::to_string(report.asked) + " asks\n";
  if (report.p_value >= detail::significance && report.detectable_bias < 1) {
    const auto percent = static_cast<int>(std::ceil(100 * report.detectable_bias));
    text += "a bias of " + std::to_string(percent) + "% on any of the positions would have shown\n";
  }
  return text;
}

}  // namespace souiller::snake
