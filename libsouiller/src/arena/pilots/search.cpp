// Alpha-beta search with iterative deepening. It is paranoid: on each turn we move first, and the
// nearest rivals then choose together what is worst for us. No food spawns in it.
#include "arena/pilots/search.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "arena/rules/chance.hpp"
#include "arena/rules/territory_fill.hpp"
#include "grid/cells.hpp"
#include "souiller/arena/rules/step.hpp"

namespace souiller::arena::detail {
namespace {

constexpr int victory = 1'000'000'000;
constexpr int max_depth = 64;

/// Any lower value means that we die: in a draw, or else in a loss.
constexpr int losing = -victory / 4;

/// What each reply that we survive adds to a losing move. It outweighs any delay of the end.
constexpr int survival_bonus = max_depth + 1;

class Search {
 public:
  Search(const Position& root, int number, const std::function<bool()>& may_go_on)
      : root_(root), us_(number), may_go_on_(may_go_on) {}

  Input run(Preference order) {
    // With no safe move, a body may still go from our way, if its snake dies on this turn.
    const unsigned ways = root_.safe_inputs(us_) == 0 ? 0b1111U : ways_of(root_, us_);
    std::array<int, 4> values{-victory, -victory, -victory, -victory};
    const auto value = [&](Input way) -> int& { return values[static_cast<std::size_t>(way)]; };
    for (depth_ = 1; depth_ <= max_depth && !is_stopped_; ++depth_) {
      line_.push_back(root_);
      int alpha = -victory;
      std::optional<Input> best;
      for (const Input way : order) {
        if ((ways >> static_cast<unsigned>(way) & 1U) == 0) continue;
        const int found = reply(root_, 0, way, alpha, victory);
        if (is_stopped_) break;
        value(way) = found;
        if (found < losing || found <= alpha) continue;
        alpha = found;
        best = way;
      }
      // A pass that is cut short has tried the last pass's choice first, so its best is no worse.
      if (is_stopped_ && best) return *best;
      std::stable_sort(order.begin(), order.end(),
                       [&](Input a, Input b) { return value(a) > value(b); });
      if (is_settled(value(order[0]), value(order[1]))) break;
    }
    return order[0];
  }

 private:
  /// Whether looking deeper is of no use: we win, or we die and have no choice of gambles left.
  static bool is_settled(int best, int second) {
    if (best >= losing) return best > victory / 4;
    const int outcome = best > -victory / 2 ? -victory / 2 : -victory;
    return second < outcome + survival_bonus;
  }

  /// Our move, after the first.
  // NOLINTNEXTLINE(misc-no-recursion): at most `max_depth` deep.
  int choose(const Position& position, std::size_t ply, int alpha, int beta) {
    for (unsigned ways = ways_of(position, us_); ways != 0; ways &= ways - 1) {
      const auto way = static_cast<Input>(std::countr_zero(ways));
      alpha = std::max(alpha, reply(position, ply, way, alpha, beta));
      if (alpha >= beta || is_stopped_) break;
    }
    return alpha;
  }

  /// The rivals' moves. Those that are far from us take their first safe one. On the first turn, a
  /// losing move gains for each reply that it survives, since the rivals have to guess our move.
  // NOLINTNEXTLINE(misc-no-recursion)
  int reply(const Position& position, std::size_t ply, Input ours, int alpha, int beta) {
    std::array<unsigned, max_snakes> ways{};
    Moves moves;
    for (const unsigned number : Access::game(position).living()) {
      ways[number] = ways_of(position, static_cast<int>(number));
      moves[number] = static_cast<Input>(std::countr_zero(ways[number]));
    }
    moves[us_] = ours;
    const unsigned near = nearest_rivals(Access::game(position));
    const bool is_first = ply == 0;
    int survived = 0;
    do {
      Position& next = line_[ply];
      next = position;
      play_turn(Access::game(next), moves);
      const int value = value_of(next, ply + 1, alpha, is_first ? std::max(beta, losing) : beta);
      if (value >= losing) ++survived;
      beta = std::min(beta, value);
    } while (alpha < beta && !is_stopped_ && next_combination(moves, ways, {near}));
    return is_first && beta < losing ? beta + survived * survival_bonus : beta;
  }

  // NOLINTNEXTLINE(misc-no-recursion)
  int value_of(const Position& position, std::size_t ply, int alpha, int beta) {
    is_stopped_ = is_stopped_ || (depth_ > 1 && !may_go_on_());
    const Game& game = Access::game(position);
    const int turns = static_cast<int>(ply);
    // A draw is a little better than a loss, and a late loss than an early one.
    if ((game.alive >> us_ & 1U) == 0) return (game.alive == 0 ? -victory / 2 : -victory) + turns;
    if (game.over()) return victory - turns;
    if (turns == depth_ || is_stopped_) return estimate(game);
    return choose(position, ply, alpha, beta);
  }

  /// Room matters most. Length wins head-ons and ties for room, and hunger draws us to food.
  int estimate(const Game& game) {
    flood_.fill(game);
    const auto us = static_cast<unsigned>(us_);
    const Record& own = game.board.snakes()[us];
    int most_room = 0;
    int longest = 0;
    for (const unsigned rival : SnakeSet{game.alive & ~(1U << us)}) {
      most_room = std::max(most_room, flood_.cells[rival]);
      longest = std::max<int>(longest, game.board.snakes()[rival].length);
    }
    const int far = game.map->grid.width + game.map->grid.height;
    const int to_food = flood_.moves_to_food[us] == 0 ? far : flood_.moves_to_food[us];
    const int lead = own.length - longest;
    const int food_weight = lead < 2 || own.health < 40 ? 6 : 0;
    const int starving = game.map->rules.hunger ? std::max(0, to_food + 10 - own.health) : 0;
    const int cramped = std::max(0, own.length - flood_.cells[us]);
    return 2 * (flood_.cells[us] - most_room) + 8 * far * std::min(lead, 3) -
           food_weight * to_food + own.health / 2 - 40 * starving - 20 * cramped -
           10 * far * std::popcount(game.alive);
  }

  /// The safe inputs, or straight on if there is none. Turning back counts only if it differs.
  static unsigned ways_of(const Position& position, int number) {
    const Record& record = Access::game(position).board.snakes()[number];
    unsigned safe = position.safe_inputs(number);
    if (position.rules().ignore_turning_back && record.head != record.tail) {
      safe &= ~(1U << static_cast<unsigned>(opposite(record.heading)));
    }
    return safe != 0 ? safe : 1U << static_cast<unsigned>(record.heading);
  }

  /// The nearest rival, and all that can meet our head on this turn. Each triples the work.
  [[nodiscard]] unsigned nearest_rivals(const Game& game) const {
    const Grid& grid = game.map->grid;
    const Cell head = grid.cell(game.board.snakes()[us_].head);
    unsigned near = 0;
    unsigned nearest = 0;
    int least = INT_MAX;
    for (const unsigned rival : SnakeSet{game.alive & ~(1U << us_)}) {
      const int moves = moves_between(grid, head, grid.cell(game.board.snakes()[rival].head));
      if (moves <= 2 && std::popcount(near) < 3) near |= 1U << rival;
      if (moves < least) nearest = 1U << rival;
      least = std::min(least, moves);
    }
    return near | nearest;
  }

  /// Counts through these snakes' ways, like an odometer. Returns false after the last.
  static bool next_combination(Moves& moves, const std::array<unsigned, max_snakes>& ways,
                               SnakeSet snakes) {
    for (const unsigned number : snakes) {
      const unsigned later = ways[number] & ~0U << 1 << static_cast<unsigned>(moves[number]);
      moves[number] = static_cast<Input>(std::countr_zero(later != 0 ? later : ways[number]));
      if (later != 0) return true;
    }
    return false;
  }

  const Position& root_;
  int us_;
  const std::function<bool()>& may_go_on_;
  int depth_ = 0;
  bool is_stopped_ = false;
  std::vector<Position> line_;  ///< The position after each turn of the line that is being tried.
  TerritoryFill flood_;
};

}  // namespace

Input search_in_order(const Position& position, int snake, Preference order,
                      const std::function<bool()>& may_go_on) {
  if (!position.snake(snake).alive()) return Input::up;
  if (!position.over()) return Search{position, snake, may_go_on}.run(order);
  // The last snake of a finished game plays on as if the game were solo.
  Position alone = position;
  Rules solo = position.rules();
  solo.solo = true;
  Access::game(alone).map = std::make_shared<const Map>(std::move(solo));
  return Search{alone, snake, may_go_on}.run(order);
}

}  // namespace souiller::arena::detail
