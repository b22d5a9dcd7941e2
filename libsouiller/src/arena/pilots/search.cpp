// Alpha-beta search with iterative deepening. It is paranoid: on each turn we move first, and the
// nearest rivals then choose together what is worst for us. No food spawns in it.
#include "arena/pilots/search.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "arena/rules/territory_fill.hpp"
#include "grid/cells.hpp"
#include "souiller/arena/step.hpp"

namespace souiller::arena::detail {
namespace {

constexpr int victory = 1'000'000'000;
constexpr int max_depth = 64;

class Search {
 public:
  Search(const Position& root, int number, const std::function<bool()>& may_go_on)
      : root_(root), us_(number), may_go_on_(may_go_on) {}

  Input run(Preference order) {
    for (depth_ = 1; depth_ <= max_depth; ++depth_) {
      line_.push_back(root_);
      const int value = choose(root_, 0, order, -victory, victory);
      if (is_stopped_ || std::abs(value) > victory / 4) break;
    }
    return order.front();
  }

 private:
  /// Our move. The best goes to the front of `order`, unless the search is stopped first.
  // NOLINTNEXTLINE(misc-no-recursion): at most `max_depth` deep.
  int choose(const Position& position, std::size_t ply, Preference& order, int alpha, int beta) {
    const unsigned ways = ways_of(position, us_);
    auto* best = order.begin();
    for (auto* way = order.begin(); way != order.end() && alpha < beta; ++way) {
      if ((ways >> static_cast<unsigned>(*way) & 1U) == 0) continue;
      const int value = reply(position, ply, *way, alpha, beta);
      if (is_stopped_) return alpha;
      if (value <= alpha) continue;
      alpha = value;
      best = way;
    }
    std::rotate(order.begin(), best, best + 1);
    return alpha;
  }

  /// The rivals' moves. Those that are far from us take their first safe one.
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
    do {
      Position& next = line_[ply];
      next = position;
      play_turn(Access::game(next), moves);
      beta = std::min(beta, value_of(next, ply + 1, alpha, beta));
    } while (alpha < beta && !is_stopped_ && next_combination(moves, ways, {near}));
    return beta;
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
    Preference order = directions;
    return choose(position, ply, order, alpha, beta);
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
    const int appetite = lead < 2 || own.health < 40 ? 6 : 0;
    const int starving = game.map->rules.hunger ? std::max(0, to_food + 10 - own.health) : 0;
    const int cramped = std::max(0, own.length - flood_.cells[us]);
    return 2 * (flood_.cells[us] - most_room) + 8 * far * std::min(lead, 3) - appetite * to_food +
           own.health / 2 - 40 * starving - 20 * cramped - 10 * far * std::popcount(game.alive);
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
  // A request can't show that a game of one snake is still going on, so play on as if it were.
  Position alone = position;
  Rules solo = position.rules();
  solo.solo = true;
  Access::game(alone).map = std::make_shared<const Map>(std::move(solo));
  return Search{alone, snake, may_go_on}.run(order);
}

}  // namespace souiller::arena::detail
