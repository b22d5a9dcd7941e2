#include "souiller/arena/batch/batch.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "arena/rules/pieces.hpp"
#include "arena/rules/steps.hpp"

namespace souiller::arena {
namespace {

/// An agent must choose an action, so the mask for no safe move allows all.
constexpr auto masks_by_bits = [] {
  std::array<std::array<std::int8_t, 4>, 16> masks{};
  for (std::size_t bits = 0; bits < masks.size(); ++bits) {
    for (std::size_t way = 0; way < 4; ++way)
      masks[bits][way] = static_cast<std::int8_t>(bits >> way & 1U);
  }
  masks.front() = masks.back();
  return masks;
}();

}  // namespace

Task::Task(BatchConfig settings)
    : engine::Task<State, BatchConfig, Input>(std::move(settings)),
      blank_(detail::empty_board(config.rules), config.rng, config.placement.value_or(Placement{})),
      observer_(config.rules, config.observation, config.window) {}

State Task::start(std::uint64_t seed) const {
  State state = blank_;
  restart(state, 0, seed);
  return state;
}

void Task::restart(State& state, std::size_t /*slot*/, std::uint64_t seed) const {
  engine::change_atomically(state, !blank_.is_built_in(), [&](State& fresh) {
    fresh = blank_;  // Into the memory that it has.
    rng_of(fresh) = blank_.rng().reseeded(seed);
    detail::begin(fresh);
  });
}

std::optional<Moves> Task::move(const State& /*state*/, std::span<const Input> actions) {
  Moves moves;
  for (std::size_t snake = 0; snake < actions.size(); ++snake) moves[snake] = actions[snake];
  return moves;
}

void Task::play(State& state, std::size_t /*slot*/, std::span<const Input> actions,
                std::span<double> rewards) const {
  const detail::Game& game = detail::Access::game(state);
  const detail::SnakeSet took_part{game.over() ? 0 : game.alive};
  const Moves moves = *move(state, actions);
  engine::change_atomically(state, !state.is_built_in(), [&](State& own) { advance(own, moves); });

  std::fill(rewards.begin(), rewards.end(), 0);
  const auto& [win, death, meal, turn] = config.rewards;
  const std::optional<int> winner = game.over() ? state.winner() : std::nullopt;
  for (const unsigned number : took_part) {
    const detail::Record& record = game.board.snakes()[number];
    const double for_living = winner == static_cast<int>(number) ? win : 0;
    rewards[number] = turn + (record.status == Status::alive ? for_living : death);
    if (record.events.meal == 0) continue;
    rewards[number] += meal * game.map->rules.food_kinds[record.events.meal - 1U].points;
  }
}

void Task::observe(const State& state, const Buffers& out) const {
  observer_.observe(state, out.observations);
  const detail::Record* const records = detail::Access::game(state).board.snakes();
  for (std::size_t snake = 0; snake < out.health.size(); ++snake) {
    out.action_masks[snake] = masks_by_bits[state.safe_inputs(static_cast<int>(snake))];
    out.health[snake] = records[snake].health;
    out.lengths[snake] = records[snake].length;
    out.statuses[snake] = records[snake].status;
  }
}

void Task::check_state(const State& state) const {
  const auto shape_of = [](const Rules& rules, int snakes) {
    return std::to_string(snakes) + " snakes on " + detail::size_text(rules.width, rules.height);
  };
  const std::string given = shape_of(state.rules(), state.snake_count());
  const std::string needed = shape_of(config.rules, config.rules.snakes);
  if (given != needed) throw Error("the state has " + given + "; it must have " + needed);
}

}  // namespace souiller::arena

template class souiller::engine::Batch<souiller::arena::Task>;
