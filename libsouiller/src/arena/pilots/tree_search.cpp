#include "arena/pilots/tree_search.hpp"

#include <algorithm>
#include <cmath>

#include "arena/pilots/weights.hpp"
#include "arena/rules/steps.hpp"
#include "souiller/error.hpp"

namespace souiller::arena::detail {
namespace {

using Clock = std::chrono::steady_clock;

/// A line goes on for so many turns past its depth, while our head may meet another.
constexpr int head_to_head_turns = 2;

constexpr std::uint64_t odd_multiplier = 0x9e3779b97f4a7c15;

/// A side's choices. Several rivals then try every combination of their ways, for as long as their
/// `best` is a loss.
SOUILLER_DETAIL_INLINE std::optional<Ways> nth_try(const Position& position, SnakeSet side,
                                                   const Choices& choices, std::size_t n,
                                                   double best) {
  if (n < choices.count) return choices.ways[n];
  if (!is_lost(best) || std::popcount(side.bits) == 1) return std::nullopt;
  return combination(position, side, n - choices.count);
}

/// What the last turn's meal is worth to a snake that never starves, if it gave points or growth.
int bonus_for_meal(const Game& game, unsigned snake, std::size_t ply) {
  const unsigned eaten = game.board.snakes()[snake].events.meal;
  if (eaten == 0 || game.map->rules.hunger) return 0;
  const FoodKind& kind = game.map->rules.food_kinds[eaten - 1];
  const bool is_good = kind.points > 0 || (kind.points == 0 && kind.growth > 0);
  return is_good ? meal_without_hunger + early_meal_without_hunger / static_cast<int>(ply) : 0;
}

}  // namespace

TreeSearch::TreeSearch(const Position& root, unsigned us, const SearchOptions& options)
    : us_(us),
      options_(options),
      began_(options.seconds ? Clock::now() : Clock::time_point{}),
      // The clock takes a tenth as long as a node of a small board.
      nodes_between_clocks_(options.evaluate || root.memory_size() > 1024 ? 1 : 32),
      evaluation_(Access::game(root), us),
      // The scale of another evaluation is unknown, so there a draw is only better than a loss.
      draw_(std::min(options.draw.value_or(options.evaluate ? -win_value : evaluation_.of_draw()),
                     max_evaluation)),
      order_(Access::game(root), us) {
  plies_.reserve(max_depth + 1);
  plies_.emplace_back(root).key = root.key();
  find_choices(plies_[0]);
}

double TreeSearch::value_of(Input way, int depth, double alpha, Line& line) {
  may_stop_ = depth > 1;
  table_.make_room_for(nodes_);
  const double value = value_after<we>(0, way_of(us_, way), depth, alpha, win_value);
  if (value > alpha) line.swap(plies_[0].lines[rivals]);
  return value;
}

TreeSearch::Survivals TreeSearch::replies_survived(Input way, int depth) {
  may_stop_ = depth > 1;
  const Position& root = plies_[0].position;
  std::vector<unsigned> nearest_first;
  for (const unsigned rival : rivals_in(Access::game(root))) nearest_first.push_back(rival);
  std::stable_sort(nearest_first.begin(), nearest_first.end(), [&](unsigned a, unsigned b) {
    return moves_apart(Access::game(root), us_, a) < moves_apart(Access::game(root), us_, b);
  });
  SnakeSet nearest{0};
  for (std::size_t i = 0; i < nearest_first.size() && i < 3; ++i)
    nearest.bits |= 1U << nearest_first[i];
  const SnakeSet others{rivals_in(Access::game(root)).bits & ~nearest.bits};
  const Ways fixed = way_of(us_, way) | order_.choices_of(root, others).ways[0];

  Survivals survived;
  for (std::size_t i = 0; const std::optional<Ways> reply = combination(root, nearest, i); ++i) {
    const Ways ways = fixed | *reply;
    survived.first +=
        is_lost(play(0, ways, depth - 1, -2 * max_evaluation, -max_evaluation)) ? 0 : 1;
    survived.second += plies_[1].position.snake(static_cast<int>(us_)).alive() ? 1 : 0;
  }
  return survived;
}

// NOLINTBEGIN(misc-no-recursion): at most `max_depth` turns deep.

template <TreeSearch::Side Chooser>
double TreeSearch::choose(std::size_t ply, int depth, double alpha, double beta) {
  Ply& here = plies_[ply];
  const Game& game = Access::game(here.position);
  Choices& choices = here.choices[Chooser];
  std::uint64_t key = here.key;
  if constexpr (Chooser == rivals) {
    key += (here.ours + std::uint64_t{1}) * odd_multiplier >> 8;
    if (choices.count == 1 && here.choices[we].count == 1) ++depth;  // A forced turn is free.
  }

  TranspositionTable::Entry& entry = table_[key];
  if (entry.key == key) {
    if (entry.cuts_off(depth, alpha, beta)) return entry.value;
    choices.move_to_front(entry.best);
  }

  double best = -win_value;
  Ways best_ways = choices.ways[0];
  const SnakeSet choosers = Chooser == we ? SnakeSet{1U << us_} : rivals_in(game);
  for (std::size_t i = 0; best < beta; ++i) {
    const std::optional<Ways> next = nth_try(here.position, choosers, choices, i, best);
    if (!next) break;
    const Ways ways = *next;
    const double value = value_after<Chooser>(ply, ways, depth, std::max(alpha, best), beta);
    if (is_stopped_) return 0;
    if (value > std::max(alpha, best)) {
      best_ways = ways;
      Line& line = here.lines[Chooser];
      line.swap(Chooser == we ? here.lines[rivals] : plies_[ply + 1].lines[we]);
      if (Chooser == rivals) line.push_back(here.ours | ways);
    }
    best = std::max(best, value);
  }
  if (best > alpha && choices.count > 1) order_.reward(game, choosers, best_ways, depth);
  entry = {key, best, best_ways, static_cast<std::int16_t>(depth), best > alpha, best < beta};
  return best;
}

template <TreeSearch::Side Chooser>
double TreeSearch::value_after(std::size_t ply, Ways ways, int depth, double alpha, double beta) {
  if constexpr (Chooser == we) {
    plies_[ply].ours = ways;
    return -choose<rivals>(ply, depth, -beta, -alpha);
  } else {
    return -play(ply, plies_[ply].ours | ways, depth - 1, -beta, -alpha);
  }
}

/// Plays a turn, and gives its value for us with so many turns still to search.
double TreeSearch::play(std::size_t ply, Ways ways, int depth, double alpha, double beta) {
  is_stopped_ = is_stopped_ || (may_stop_ && !has_budget());
  if (is_stopped_) return 0;
  ++nodes_;
  const Position& before = plies_[ply++].position;
  if (plies_.size() == ply) plies_.emplace_back(before);
  Ply& next = plies_[ply];
  next.position = before;
  next.lines[we].clear();
  Game& game = Access::game(next.position);
  Moves moves;
  for (const unsigned snake : game.living()) moves[snake] = way_in(ways, snake);
  play_turn(game, moves);

  const auto turns = static_cast<double>(ply);
  if ((game.alive >> us_ & 1U) == 0) {
    if (game.alive != 0 || game.map->rules.solo) return turns - win_value;
    // Three that die together may be an accident of the few combinations that are tried.
    return is_lost(draw_) || before.alive_count() > 2 ? turns - win_value / 2 : draw_;
  }
  if (game.over()) {  // On a full board, a rival may be longer.
    const std::optional<int> winner = next.position.winner();
    if (!winner) return draw_;
    return *winner == static_cast<int>(us_) ? win_value - turns : turns - win_value;
  }
  next.meal_bonus = plies_[ply - 1].meal_bonus + bonus_for_meal(game, us_, ply);
  // The first pass can't be stopped, so it goes no further than it must without a budget.
  const bool goes_on = depth > 0 || (depth > -head_to_head_turns && may_meet_a_head(game) &&
                                     (may_stop_ || has_budget()));
  if (!goes_on || ply == max_depth) return evaluate(next);
  // With the ply in the key, an entry's turns to a win are right wherever it is found.
  next.key = next.position.key() +
             (ply + (static_cast<std::uint64_t>(next.meal_bonus) << 8)) * odd_multiplier;
  find_choices(next);
  return choose<we>(ply, depth, alpha, beta);
}

// NOLINTEND(misc-no-recursion)

void TreeSearch::find_choices(Ply& ply) const {
  ply.choices[we] = order_.choices_of(ply.position, {1U << us_});
  ply.choices[rivals] = order_.choices_of(ply.position, rivals_in(Access::game(ply.position)));
}

bool TreeSearch::may_meet_a_head(const Game& game) const {
  bool may_meet = false;
  for (const unsigned rival : rivals_in(game)) {
    may_meet = may_meet || moves_apart(game, us_, rival) <= 2;
  }
  return may_meet;
}

double TreeSearch::evaluate(const Ply& ply) const {
  if (!options_.evaluate) return evaluation_.of(Access::game(ply.position)) + ply.meal_bonus;
  const double value = options_.evaluate(ply.position, static_cast<int>(us_));
  if (std::isnan(value)) detail::fail("the evaluation gave NaN; it must give a number");
  return std::clamp(value, -max_evaluation, max_evaluation);
}

bool TreeSearch::has_budget() {
  if (options_.nodes && nodes_ >= *options_.nodes) return false;
  if (options_.seconds && (nodes_ & (nodes_between_clocks_ - 1)) == 0) {
    if (std::chrono::duration<double>(Clock::now() - began_).count() >= *options_.seconds) {
      return false;
    }
  }
  return !options_.keep_searching || options_.keep_searching();
}

}  // namespace souiller::arena::detail
