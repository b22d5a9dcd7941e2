// The engine against a model that follows the written rules word for word, and has no tricks.
#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <tuple>

#include "souiller/snake/batch/batch.hpp"
#include "support/snake_boards.hpp"

namespace souiller::snake {
namespace {

struct NaiveSnake {
  explicit NaiveSnake(const State& first)
      : rules(first.rules()),
        rng(first.rng()),
        body{first.head()},
        food(first.food()),
        heading(static_cast<int>(first.heading())),
        status(first.status()),
        time_left(rules.time_limit),
        growth_owed(rules.start_length - 1) {}

  [[nodiscard]] Status obstacle_at(Cell cell) const {
    if (cell.x < 0 || cell.y < 0 || cell.x >= rules.width || cell.y >= rules.height ||
        std::count(rules.walls.begin(), rules.walls.end(), cell) > 0) {
      return Status::hit_wall;
    }
    if (std::count(body.begin(), body.end(), cell) > 0) return Status::hit_self;
    return droppings.contains(cell) ? Status::hit_dropping : Status::playing;
  }

  [[nodiscard]] Cell target() const {
    const auto way = static_cast<std::size_t>(heading);
    const Cell cell{body.front().x + std::array{0, 1, 0, -1}[way],
                    body.front().y + std::array{-1, 0, 1, 0}[way]};
    if (!rules.wrap) return cell;
    return {(cell.x + rules.width) % rules.width, (cell.y + rules.height) % rules.height};
  }

  void tick(int input) {
    if (status != Status::playing) return;
    ++ticks;
    if (input != 4 && input != (heading + 2) % 4) heading = input;
    const NaiveSnake before = *this;
    const Cell next = target();
    const bool meal = food == next;
    const bool tail_stays = meal || growth_owed > 0;
    if (!tail_stays) move_tail();
    if (const Status cause = obstacle_at(next); cause != Status::playing) {
      *this = before;
      status = cause;
      return;
    }
    body.push_front(next);
    if (tail_stays && !meal) --growth_owed;
    if (meal) eat();
    if (!meal && rules.time_limit > 0 && food && --time_left == 0) status = Status::starved;
    if (status == Status::playing && !food) place();
  }

  void move_tail() {
    if (droppings_owed > 0) {
      droppings.insert(body.back());
      --droppings_owed;
    }
    body.pop_back();
  }

  void eat() {
    score += rules.points_per_meal;
    food.reset();
    time_left = rules.time_limit;
    if (++meals_since_dropping == rules.meals_per_dropping) {
      meals_since_dropping = 0;
      ++droppings_owed;
    }
  }

  void place() {
    std::vector<Cell> free;
    for (int y = 0; y < rules.height; ++y) {
      for (int x = 0; x < rules.width; ++x) {
        if (obstacle_at({x, y}) == Status::playing) free.push_back({x, y});
      }
    }
    if (free.empty()) {
      status = Status::won;
    } else {
      food = free[uniform_below(rng, free.size())];
    }
  }

  [[nodiscard]] bool agrees_with(const Position& position) const {
    return std::vector(body.begin(), body.end()) == body_of(position) &&
           std::vector(droppings.begin(), droppings.end()) == position.droppings() &&
           std::tuple(food, heading, status, ticks, score, time_left, growth_owed,
                      droppings_owed) ==
               std::tuple(position.food(), static_cast<int>(position.heading()), position.status(),
                          position.tick(), position.score(), position.time_left(),
                          position.growth_owed(), position.droppings_owed());
  }

  Rules rules;
  Generator rng;
  std::deque<Cell> body;
  std::set<Cell> droppings;
  std::optional<Cell> food;
  int heading;
  Status status;
  std::int64_t ticks = 0;
  std::int64_t score = 0;
  int time_left;
  int growth_owed;
  int droppings_owed = 0;
  int meals_since_dropping = 0;
};

Rules random_rules(Pcg32& rng) {
  Rules rules{.width = 2 + uniform_below(rng, 5),
              .height = 2 + uniform_below(rng, 5),
              .wrap = uniform_below(rng, 2) == 0,
              .start = uniform_below(rng, 2) == 0 ? Start::random : Start::corner,
              .start_length = 1 + uniform_below(rng, 4),
              .points_per_meal = uniform_below(rng, 11),
              .meals_per_dropping = uniform_below(rng, 4),
              .time_limit = uniform_below(rng, 3) * 6};
  for (int walls = uniform_below(rng, 3); walls > 0; --walls) {
    rules.walls.push_back({uniform_below(rng, rules.width), uniform_below(rng, rules.height)});
  }
  return rules;
}

std::optional<Cell> draws_and_fails(const Position& /*position*/, Generator& rng) {
  throw std::out_of_range(std::to_string(rng()));
}

void expect_taken_back(const Task& task, const Position& position, Input input, int& failures) {
  const State before{position, 1, draws_and_fails};
  const State next = step(State{position, 1, Manual{}}, input);
  if (next.over() || next.food()) return;  // The placement is not asked.
  State state = before;
  std::array<double, 1> reward{};
  EXPECT_THROW(task.play(state, 0, std::array{input}, reward), std::out_of_range);
  ASSERT_EQ(state, before);
  ASSERT_EQ(state.free_count(), before.free_count());
  ASSERT_EQ(step(State{state, 1, Manual{}}, input), next);
  ++failures;
}

TEST(Batch, TakesBackEveryTickOfRandomGamesOnWhichThePlacementFails) {
  const Task task{{.placement = draws_and_fails}};
  Pcg32 rng{7};
  int failures = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    State state = start(random_rules(rng), seed);
    for (; !state.over() && state.tick() < 100; advance(state, wander(state, rng))) {
      for (const Input input : state.moves()) {
        expect_taken_back(task, state, input, failures);
        expect_taken_back(task, place_food(state, std::nullopt), input, failures);
      }
    }
  }
  EXPECT_GT(failures, 1000);
}

TEST(NaiveModel, AgreesOnEveryTickOfRandomGames) {
  Pcg32 rng{2024};
  std::set<Status> endings;
  for (std::uint64_t seed = 0; seed < 1500; ++seed) {
    State state = start(random_rules(rng), seed, Uniform{});
    NaiveSnake model{state};
    while (state.status() == Status::playing && state.tick() < 300) {
      const Input input = wander(state, rng);
      const bool safe = state.is_safe(input);
      advance(state, input);
      model.tick(static_cast<int>(input));
      ASSERT_TRUE(model.agrees_with(state)) << "seed " << seed << ", tick " << state.tick();
      ASSERT_EQ(safe, model.status < Status::hit_wall || model.status == Status::starved);
    }
    endings.insert(state.status());
  }
  endings.erase(Status::playing);
  EXPECT_EQ(endings.size(), 5U) << "the games should reach every ending";
}

}  // namespace
}  // namespace souiller::snake
