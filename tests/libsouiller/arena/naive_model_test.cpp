// The arena against a slow model on plain lists, written from docs/reference/arena.md and from the
// draws in docs/reference/determinism.md.
#include <algorithm>
#include <map>
#include <set>

#include "support/arena_boards.hpp"

namespace souiller::arena {
namespace {

struct ModelSnake {
  Snake shown;
  Cells body;
};

struct Model {
  explicit Model(const State& state) : rules(state.rules()), rng(state.rng()), food(state.food()) {
    for (int i = 0; i < state.snake_count(); ++i) snakes.push_back({state.snake(i), state.body(i)});
  }

  static bool has(const Cells& cells, Cell cell, std::ptrdiff_t from = 0) {
    return std::find(cells.begin() + from, cells.end(), cell) != cells.end();
  }
  [[nodiscard]] bool is_on_board(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < rules.width && cell.y < rules.height;
  }
  [[nodiscard]] int hazards_at(Cell cell) const {
    if (rules.snail_mode) return trails.contains(cell) ? trails.at(cell) : 0;
    return static_cast<int>(is_on_board(cell) &&
                            (cell.y < lost[0] || cell.x >= rules.width - lost[1] ||
                             cell.y >= rules.height - lost[2] || cell.x < lost[3]));
  }
  [[nodiscard]] auto food_at(Cell cell) const {
    return std::find_if(food.begin(), food.end(), [&](Food one) { return one.cell == cell; });
  }
  void remove_food_at(Cell cell) {
    std::erase_if(food, [&](Food one) { return one.cell == cell; });
  }
  [[nodiscard]] std::optional<Cell> twin_of(Cell cell) const {
    for (const auto& [a, b] : rules.portals) {
      if (cell == a || cell == b) return cell == a ? b : a;
    }
    return std::nullopt;
  }
  [[nodiscard]] Cell beside(Cell cell, Input way) const {
    cell.x += static_cast<int>(way == Input::right) - static_cast<int>(way == Input::left);
    cell.y += static_cast<int>(way == Input::down) - static_cast<int>(way == Input::up);
    if (!rules.wrap) return cell;
    return {(cell.x + rules.width) % rules.width, (cell.y + rules.height) % rules.height};
  }
  [[nodiscard]] Cell next(Cell cell, Input way) const {
    cell = beside(cell, way);
    while (const auto twin = twin_of(cell)) cell = beside(*twin, way);
    return cell;
  }
  [[nodiscard]] Input steered(const Snake& shown, const Cells& body, Input way) const {
    if (way == Input::none) return shown.heading;
    const bool turns_back = body[0] != body[1] && next(body[0], way) == body[1];
    return rules.ignore_turning_back && turns_back ? shown.heading : way;
  }
  template <class Action>
  void each_living(Action action) {
    for (auto& [shown, body] : snakes) {
      if (shown.alive()) action(shown, body);
    }
  }
  void eliminate(Snake& shown, Status cause) const {
    shown.status = cause;
    shown.eliminated_on_turn = turn;
    shown.events.eliminated = true;
  }

  void move(Snake& shown, Cells& body, Input way) {
    way = shown.heading = steered(shown, body, way);
    shown.events.teleported = next(body[0], way) != beside(body[0], way);
    const Cell vacated = body.back();
    const bool is_repeated = body[body.size() - 2] == vacated;
    body.insert(body.begin(), next(body[0], way));
    body.pop_back();
    if (rules.hunger) --shown.health;
    if (is_repeated || shown.droppings_owed == 0) return;
    --shown.droppings_owed;
    shown.events.dropped = true;
    droppings.push_back(vacated);
    remove_food_at(vacated);
  }

  void suffer_and_feed(Snake& shown, Cells& body) {
    if (const auto meal = food_at(body[0]); meal != food.end()) {
      const FoodKind kind = rules.food_kinds[static_cast<std::size_t>(meal->kind)];
      shown.events.ate = meal->kind;
      shown.health = 100;
      shown.points += kind.points;
      shown.length = std::max(2, shown.length + kind.growth);
      body.resize(static_cast<std::size_t>(shown.length), Cell{body.back()});
      if (rules.meals_per_dropping == 0) return;
      shown.meals_towards_dropping = (shown.meals_towards_dropping + 1) % rules.meals_per_dropping;
      if (shown.meals_towards_dropping == 0) ++shown.droppings_owed;
    } else if (hazards_at(body[0]) > 0) {
      shown.events.hurt = true;
      shown.health = std::clamp(shown.health - hazards_at(body[0]) * rules.hazard_damage, 0, 100);
      if (shown.health == 0) eliminate(shown, Status::hazard);
    }
  }

  void judge_alone(Snake& shown, Cell head) const {
    if (shown.health == 0) return eliminate(shown, Status::out_of_health);
    if (!is_on_board(head) || has(rules.walls, head)) return eliminate(shown, Status::hit_wall);
    if (has(droppings, head)) eliminate(shown, Status::hit_dropping);
  }

  void judge_among(const std::vector<ModelSnake>& all, std::size_t own) {
    Snake& shown = snakes[own].shown;
    const Cell head = all[own].body[0];
    for (const Status cause : {Status::hit_self, Status::hit_snake, Status::head_on}) {
      std::size_t longest = 0;
      for (std::size_t other = 0; other < all.size(); ++other) {
        const Cells& body = all[other].body;
        if (!all[other].shown.alive() || (other == own) != (cause == Status::hit_self)) continue;
        const bool hits = cause == Status::head_on
                              ? body[0] == head && body.size() >= all[own].body.size()
                              : has(body, head, 1);
        if (!hits || body.size() <= longest) continue;
        longest = body.size();
        shown.eliminated_by = static_cast<int>(other);
      }
      if (longest > 0) return eliminate(shown, cause);
    }
  }

  [[nodiscard]] bool is_free(Cell cell) const {
    for (const auto& [shown, body] : snakes) {
      const int distance = std::abs(body[0].x - cell.x) + std::abs(body[0].y - cell.y);
      if (shown.alive() && (has(body, cell) || distance == 1)) return false;
    }
    return food_at(cell) == food.end() && !has(rules.walls, cell) && !has(droppings, cell) &&
           !twin_of(cell);
  }

  template <class Test>
  [[nodiscard]] Cells cells_where(Test test) const {
    Cells cells;
    for (int y = 0; y < rules.height; ++y) {
      for (int x = 0; x < rules.width; ++x) {
        if (test(Cell{x, y})) cells.push_back({x, y});
      }
    }
    return cells;
  }

  void spawn() {
    int count = rules.minimum_food - static_cast<int>(food.size());
    if (count <= 0 && rules.food_spawn_chance > 0) {
      count = static_cast<int>(uniform_below(rng, 100) < rules.food_spawn_chance - 1);
    }
    std::vector<int> lots;
    for (int kind = 0; const FoodKind& each : rules.food_kinds) {
      lots.insert(lots.end(), static_cast<std::size_t>(each.weight), kind++);
    }
    for (; count > 0; --count) {
      const Cells cells = cells_where([&](Cell cell) { return is_free(cell); });
      if (cells.empty()) return;
      food.push_back({cells[uniform_below(rng, cells.size())]});
      if (rules.food_kinds.size() > 1) food.back().kind = lots[uniform_below(rng, lots.size())];
    }
  }

  void leave_trails(const std::vector<ModelSnake>& before) {
    for (auto& [cell, stacked] : trails) stacked = std::max(stacked - 1, 0);
    for (const auto& [mover, cells] : before) {
      const Cell tail = cells.back();
      bool is_left = mover.alive() && tail != cells[cells.size() - 2];
      each_living([&](Snake& /*shown*/, Cells& body) { is_left = is_left && body[0] != tail; });
      if (is_left) trails[tail] += mover.length;
    }
  }

  void play(const Moves& moves) {
    const std::vector<ModelSnake> before = snakes;
    ++turn;
    for (int number = 0; auto& [shown, body] : snakes) {
      shown.events = {};
      if (shown.alive()) move(shown, body, moves[number]);
      ++number;
    }
    each_living([&](Snake& shown, Cells& body) { suffer_and_feed(shown, body); });
    each_living([&](Snake& /*shown*/, Cells& body) { remove_food_at(body[0]); });
    each_living([&](Snake& shown, Cells& body) { judge_alone(shown, body[0]); });
    const std::vector<ModelSnake> all = snakes;
    for (std::size_t own = 0; own < all.size(); ++own) {
      if (all[own].shown.alive()) judge_among(all, own);
    }
    if (rules.constrictor) {
      food.clear();
      each_living([](Snake& shown, Cells& body) {
        shown.health = 100;
        if (body.back() != body[body.size() - 2]) body.push_back(body.back());
        shown.length = static_cast<int>(body.size());
      });
    }
    const bool has_room = lost[0] + lost[2] < rules.height && lost[1] + lost[3] < rules.width;
    if (rules.shrink_every > 0 && turn % rules.shrink_every == 0 && has_room) {
      ++lost[uniform_below(rng, lost.size())];
    }
    if (rules.snail_mode) leave_trails(before);
    spawn();
  }

  [[nodiscard]] Snake shown_of(std::size_t number) const {
    auto [shown, body] = snakes[number];
    if (!shown.alive()) {
      return {.status = shown.status,
              .health = shown.health,
              .length = shown.length,
              .points = shown.points,
              .eliminated_by = shown.eliminated_by,
              .eliminated_on_turn = shown.eliminated_on_turn,
              .events = shown.events};
    }
    shown.head = body.front();
    shown.tail = body.back();
    return shown;
  }

  [[nodiscard]] unsigned safe_inputs(const Snake& mover, const Cells& own) const {
    unsigned safe = 0;
    for (const Input way : directions) {
      const Cell cell = next(own[0], steered(mover, own, way));
      bool is_safe = is_on_board(cell) && !has(rules.walls, cell) && !has(droppings, cell);
      for (auto [shown, body] : snakes) {
        if (shown.droppings_owed == 0) body.pop_back();
        is_safe = is_safe && !(shown.alive() && has(body, cell));
      }
      const int loss = static_cast<int>(rules.hunger) + hazards_at(cell) * rules.hazard_damage;
      is_safe = is_safe && (food_at(cell) != food.end() || loss < mover.health);
      safe |= static_cast<unsigned>(is_safe) << static_cast<unsigned>(way);
    }
    return safe;
  }

  Rules rules;
  Generator rng;
  std::vector<Food> food;
  std::vector<ModelSnake> snakes;
  Cells droppings;
  std::map<Cell, int> trails;
  std::array<int, 4> lost{};  ///< Lines of royale, from the top and then clockwise.
  int turn = 0;
};

void expect_same(const State& state, const Model& model) {
  for (int number = 0; const auto& [shown, body] : model.snakes) {
    ASSERT_EQ(state.snake(number), model.shown_of(static_cast<std::size_t>(number))) << number;
    ASSERT_EQ(state.body(number), shown.alive() ? body : Cells{});
    ASSERT_EQ(state.safe_inputs(number), shown.alive() ? model.safe_inputs(shown, body) : 0);
    ++number;
  }
  const std::vector<Food> food = state.food();
  ASSERT_TRUE(std::is_permutation(food.begin(), food.end(), model.food.begin(), model.food.end()));
  const auto differs = [&](Cell cell) { return state.hazards_at(cell) != model.hazards_at(cell); };
  ASSERT_EQ(model.cells_where(differs), Cells{});
  ASSERT_EQ(state.droppings(),
            model.cells_where([&](Cell cell) { return Model::has(model.droppings, cell); }));
  ASSERT_EQ(model.cells_where([&](Cell cell) { return state.is_free(cell); }),
            model.cells_where([&](Cell cell) { return model.is_free(cell); }));
  ASSERT_EQ(state.free_count(),
            model.cells_where([&](Cell cell) { return model.is_free(cell); }).size());
  ASSERT_EQ(state.rng(), model.rng);
}

/// Each extra rule is on for every second seed, and all of them for every fourth.
Rules mixed_rules(std::uint64_t seed) {
  Rules rules = every_extra_rule();
  Pcg32 rng{seed};
  const auto is_off = [&] { return seed % 4 != 0 && uniform_below(rng, 2) == 0; };
  rules.snakes = 2 + static_cast<int>(seed % 7);
  rules.solo = is_off();
  rules.wrap = !is_off();
  rules.hunger = is_off();
  rules.ignore_turning_back = !is_off();
  rules.constrictor = is_off();
  if (rules.constrictor) rules.constrictor = is_off();  // Such games are short, so make them rare.
  if (is_off()) rules.shrink_every = static_cast<int>(seed % 3) * 2;
  if (is_off()) rules.hazard_damage = 40 - static_cast<int>(seed % 3) * 22;
  if (is_off()) rules.walls.clear();
  if (is_off()) rules.portals = {{{3, 6}, {1, 5}}, {{0, 1}, {8, 2}}};  // Some ways meet.
  if (is_off()) rules.portals.clear();
  if (is_off()) rules.food_kinds = {FoodKind{}};
  if (is_off()) rules.meals_per_dropping = 0;
  if (is_off()) rules.minimum_food = rules.food_spawn_chance = 0;
  if (seed % 5 == 0) {
    rules.shrink_every = 0;
    rules.snail_mode = true;
  }
  return rules;
}

TEST(NaiveArena, AgreesOnEveryTurnOfRandomGames) {
  std::set<Status> statuses;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    State state = start(mixed_rules(seed), seed);
    Model model{state};
    for (Pcg32 rng{seed, 1}; !state.over() && state.turn() < 150;) {
      const Moves moves = wander(state, rng);
      advance(state, moves);
      model.play(moves);
      ASSERT_NO_FATAL_FAILURE(expect_same(state, model)) << "seed " << seed << '\n' << state;
    }
    for (const ModelSnake& snake : model.snakes) statuses.insert(snake.shown.status);
  }
  EXPECT_EQ(statuses.size(), 8U);
}

}  // namespace
}  // namespace souiller::arena
