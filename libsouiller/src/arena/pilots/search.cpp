// Iterative deepening: each pass searches our moves a turn deeper, the best so far first.
// tree_search.cpp searches and prunes what follows each.
#include "arena/pilots/search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "arena/pilots/tree_search.hpp"
#include "arena/rules/pieces.hpp"
#include "arena/rules/steps.hpp"

namespace souiller::arena {
namespace detail {
namespace {

/// One of our first moves.
struct Candidate {
  Input way;
  double score = -win_value;  ///< Its value, or an upper bound that is no more than the best value.
  double value =
      -win_value;  ///< This and the line are from the last pass that found more than a bound.
  Line line{};
};

/// The safe moves. With none, a body may still go from our way, if its snake dies on this turn.
std::vector<Candidate> candidates_of(const Position& position, int snake, DirectionOrder order,
                                     bool best_only) {
  std::vector<Candidate> candidates;
  for (const Input way : order) {
    if (!best_only || position.safe_inputs(snake) == 0 || position.is_safe(snake, way)) {
      candidates.push_back({way});
    }
  }
  return candidates;
}

void put_best_first(std::vector<Candidate>& candidates) {
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.score > b.score; });
}

/// One pass. If it is stopped, the candidates keep what can be compared with the last pass.
void search_to(int depth, TreeSearch& tree, std::vector<Candidate>& candidates, bool best_only) {
  std::vector<Candidate> searched;
  double alpha = -win_value;
  for (const Candidate& candidate : candidates) {
    Candidate found = candidate;
    found.score = tree.value_of(found.way, depth, alpha, found.line);
    if (tree.is_stopped()) break;
    if (found.score > alpha || is_lost(found.score)) found.value = found.score;
    // The first pass gives every move a value. Losses stay exact, to tell which comes last.
    if (best_only && depth > 1 && !is_lost(found.score)) alpha = std::max(alpha, found.score);
    searched.push_back(std::move(found));
  }
  // The last pass's choice was searched first, so whatever has beaten it is better.
  const bool has_best = !tree.is_stopped() || !is_lost(alpha);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (i < searched.size() && (has_best || is_lost(searched[i].score))) {
      candidates[i] = std::move(searched[i]);
    } else if (has_best) {
      candidates[i].score = -max_evaluation;
    }
  }
  put_best_first(candidates);
}

/// Every move can be beaten, but the rivals have to guess which we take.
void put_best_gamble_first(TreeSearch& tree, std::vector<Candidate>& candidates) {
  // As far as the latest loss, so that a dead end shows as one.
  const int depth = turns_to_loss(candidates[0].value);
  TreeSearch::Survivals most;
  for (Candidate& candidate : candidates) {
    const TreeSearch::Survivals survived = tree.replies_survived(candidate.way, depth);
    if (tree.is_stopped()) return;
    if (survived > most) std::swap(candidate, candidates[0]);
    most = std::max(most, survived);
  }
}

double shown(double value) {
  const bool is_certain = is_won(value) || is_lost(value);
  return is_certain ? value * std::numeric_limits<double>::infinity() : value + 0.0;  // Never -0.
}

std::vector<Moves> moves_of(Line line, Position position) {
  std::reverse(line.begin(), line.end());
  std::vector<Moves> turns;
  for (const Ways ways : line) {
    Moves& moves = turns.emplace_back();
    for (const unsigned snake : Access::game(position).living()) {
      moves[snake] = way_in(ways, snake);
    }
    play_turn(Access::game(position), moves);
  }
  return turns;
}

/// The last snake of a finished game plays on as if the game were solo.
Position playable(Position position) {
  if (!position.over()) return position;
  Rules solo = position.rules();
  solo.solo = true;
  solo.fill_to_win = false;
  Access::game(position).map = std::make_shared<const Map>(std::move(solo));
  return position;
}

}  // namespace

Analysis analyse_in_order(const Position& position, int snake, DirectionOrder order,
                          const SearchOptions& options) {
  Analysis analysis;
  if (!position.snake(snake).alive()) return analysis;
  const Position root = playable(position);
  TreeSearch tree{root, static_cast<unsigned>(snake), options};
  std::vector<Candidate> candidates = candidates_of(root, snake, order, options.best_only);
  for (int depth = 1; depth <= max_depth && !tree.is_stopped(); ++depth) {
    search_to(depth, tree, candidates, options.best_only);
    if (tree.is_stopped()) break;
    analysis.depth = depth;
    if (is_lost(candidates[0].value)) put_best_gamble_first(tree, candidates);
    const bool is_certain = is_lost(candidates[0].value) || is_won(candidates[0].value);
    if (is_certain || candidates.size() == 1) break;
  }
  analysis.move = candidates[0].way;
  analysis.nodes = tree.nodes();
  analysis.line = moves_of(candidates[0].line, root);
  if (options.best_only) candidates.resize(1, {analysis.move});
  for (const Candidate& candidate : candidates) {
    analysis.values[static_cast<std::size_t>(candidate.way)] = shown(candidate.value);
  }
  return analysis;
}

}  // namespace detail

Analysis analyse(const Position& position, int snake, const SearchOptions& options) {
  if (!options.nodes && !options.seconds && !options.keep_searching) {
    detail::fail("the search has no budget; give it nodes or seconds");
  }
  detail::require_range("nodes", options.nodes.value_or(0), 0);
  if (!(options.seconds.value_or(0) >= 0)) {
    detail::fail("seconds is " + std::to_string(*options.seconds) + "; it must be 0 or more");
  }
  if (std::isnan(options.draw.value_or(0))) detail::fail("draw is NaN; it must be a number");
  return detail::analyse_in_order(position, snake, directions, options);
}

Input search(const Position& position, int snake, const std::function<bool()>& keep_searching) {
  return analyse(position, snake, {.keep_searching = keep_searching, .best_only = true}).move;
}

}  // namespace souiller::arena
