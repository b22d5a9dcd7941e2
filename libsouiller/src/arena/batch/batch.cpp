#include "souiller/arena/batch/batch.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "arena/rules/chance.hpp"
#include "arena/rules/pieces.hpp"
#include "souiller/arena/rules/start.hpp"
#include "souiller/arena/views/observation.hpp"

namespace souiller::arena {
namespace {

using detail::Game;
using detail::Record;
using souiller::detail::check_items;

std::size_t cells_of(const Rules& rules) {
  return static_cast<std::size_t>(rules.width) * static_cast<std::size_t>(rules.height);
}

std::size_t agents_of(const BatchConfig& config) {
  return config.size * static_cast<std::size_t>(config.rules.snakes);
}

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

BatchConfig checked(BatchConfig config, std::size_t slot_bytes) {
  souiller::detail::check_batch_settings(config.size, config.max_episode_steps, config.threads);
  const auto& [win, death, meal, turn] = config.rewards;
  souiller::detail::check_rewards({win, death, meal, turn});
  detail::require(check_start(config.rules));
  const auto snakes = static_cast<std::size_t>(config.rules.snakes);
  const std::size_t board = snakes * sizeof(Record) + 3 * (cells_of(config.rules) + 64);
  const std::size_t buffers = config.autoreset == Autoreset::same_step ? 2 : 1;
  const std::size_t outputs = buffers * snakes * (cells_of(config.rules) + 20);
  souiller::detail::check_batch_memory(config.size, slot_bytes + board + 2 * outputs,
                                       config.memory_limit);
  return config;
}

void check_shape(const BatchConfig& config, const Position& position) {
  const auto shape_of = [](const Rules& rules, int snakes) {
    return std::to_string(snakes) + " snakes on " +
           souiller::detail::size_text(rules.width, rules.height);
  };
  const std::string given = shape_of(position.rules(), position.snake_count());
  const std::string needed = shape_of(config.rules, config.rules.snakes);
  if (given != needed) throw Error("the state has " + given + "; it must have " + needed);
}

void check_buffers(const BatchConfig& config, const ObservationBuffers& buffers) {
  const std::size_t agents = agents_of(config);
  check_items("grids", buffers.grids.size(), agents * cells_of(config.rules));
  check_items("action_masks", buffers.action_masks.size(), agents);
  check_items("health", buffers.health.size(), agents);
  check_items("lengths", buffers.lengths.size(), agents);
  check_items("statuses", buffers.statuses.size(), agents);
}

void check_step(const BatchConfig& config, std::span<const Input> actions, const Outputs& outputs) {
  check_items("actions", actions.size(), agents_of(config));
  snake::detail::require_valid(*std::max_element(actions.begin(), actions.end()));
  check_buffers(config, outputs.now);
  if (config.autoreset == Autoreset::same_step) check_buffers(config, outputs.final);
  check_items("rewards", outputs.rewards.size(), agents_of(config));
  check_items("terminated", outputs.terminated.size(), config.size);
  check_items("truncated", outputs.truncated.size(), config.size);
}

void show(const Position& position, std::size_t slot, const ObservationBuffers& buffers) {
  const Game& game = detail::Access::game(position);
  const std::size_t snakes = game.board.snake_count();
  const std::size_t bytes = snakes * game.map->exits.size();
  observe(position, buffers.grids.subspan(slot * bytes, bytes));
  for (std::size_t number = 0; number < snakes; ++number) {
    const Record& record = game.board.snakes()[number];
    const std::size_t agent = slot * snakes + number;
    buffers.action_masks[agent] = masks_by_bits[position.safe_inputs(static_cast<int>(number))];
    buffers.health[agent] = record.health;
    buffers.lengths[agent] = record.length;
    buffers.statuses[agent] = record.status;
  }
}

/// What the last turn earned each snake. `were_alive` has a bit for each that took part.
void write_rewards(const Game& game, unsigned were_alive, const Rewards& rewards,
                   std::span<double> earned) {
  const double for_living = game.over() ? rewards.win : 0;
  for (const unsigned number : detail::SnakeSet{were_alive}) {
    const Record& record = game.board.snakes()[number];
    earned[number] = rewards.turn + (record.status == Status::alive ? for_living : rewards.death);
    if (record.notes.meal == 0) continue;
    earned[number] += rewards.meal * game.map->rules.food_kinds[record.notes.meal - 1U].points;
  }
}

/// Calls `apply(state)`, and leaves the state as it was if a plug-in fails in that.
template <class Apply>
void change_or_stay(State& state, bool may_fail, Apply apply) {
  if (!may_fail) return apply(state);
  State copy = state;
  apply(copy);
  state = std::move(copy);
}

}  // namespace

Batch::Batch(BatchConfig settings, Generator rng, Placement placement)
    : config_(checked(std::move(settings), sizeof(Slot))),
      blank_(detail::empty_board(config_.rules), std::move(rng), std::move(placement)),
      slots_(config_.size, Slot{blank_}),
      pool_(config_.threads) {
  for (std::size_t index = 0; index < size(); ++index) reset(index, index);
}

const State& Batch::state(std::size_t index) const {
  souiller::detail::check_slot(size(), index);
  return slots_[index].state;
}

void Batch::set_state(std::size_t index, State state) {
  souiller::detail::check_slot(size(), index);
  check_shape(config_, state);
  Slot& slot = slots_[index];
  souiller::detail::go_on(slot, state.turn() == slot.state.turn(), step_limit_);
  plug_ins_may_fail_ = plug_ins_may_fail_ || !state.is_built_in();
  slot.state = std::move(state);
  cut_short_.set(size(), index, false);
}

void Batch::reset(std::size_t index, std::optional<std::uint64_t> seed) {
  souiller::detail::check_slot(size(), index);
  if (seed) {
    start_episode(slots_[index], *seed, *seed);
  } else {
    start_next_episode(slots_[index]);
  }
  cut_short_.set(size(), index, false);
}

void Batch::observe(const ObservationBuffers& buffers) const {
  check_buffers(config_, buffers);
  for (std::size_t index = 0; index < size(); ++index) {
    show(slots_[index].state, index, buffers);
  }
}

void Batch::step(std::span<const Input> actions, const Outputs& outputs) {
  check_step(config_, actions, outputs);
  souiller::detail::require_running(slots_, config_.autoreset, cut_short_);
  constexpr std::size_t grain = 32;  // About five microseconds of work on 11 x 11.
  cut_short_.begin_step();
  pool_.run(size(), grain, [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) step_slot(index, actions, outputs);
  });
  cut_short_.end_step();
}

void Batch::start_episode(Slot& slot, std::uint64_t seed, std::uint64_t seed_stream) {
  change_or_stay(slot.state, plug_ins_may_fail_, [&](State& state) {
    state = blank_;  // Into the memory that it has.
    detail::Access::rng(state) = blank_.rng().reseeded(seed);
    detail::begin(state);
  });
  slot.seed_stream = seed_stream;
  slot.steps = 0;
  slot.finished = false;
}

void Batch::start_next_episode(Slot& slot) {
  std::uint64_t stream = slot.seed_stream + entropy_;
  const std::uint64_t seed = souiller::detail::next_seed(stream);
  start_episode(slot, seed, stream);
}

void Batch::step_slot(std::size_t index, std::span<const Input> actions, const Outputs& outputs) {
  Slot& slot = slots_[index];
  const auto snakes = static_cast<std::size_t>(config_.rules.snakes);
  const std::span<double> rewards = outputs.rewards.subspan(index * snakes, snakes);
  std::fill(rewards.begin(), rewards.end(), 0);
  const auto play = [&] {
    const detail::Game& game = detail::Access::game(slot.state);
    const unsigned were_alive = game.over() ? 0 : game.alive;
    Moves moves;
    for (std::size_t snake = 0; snake < snakes; ++snake) {
      moves[snake] = actions[index * snakes + snake];
    }
    change_or_stay(slot.state, plug_ins_may_fail_,
                   [&](State& state) { arena::advance(state, moves); });
    write_rewards(game, were_alive, config_.rewards, rewards);
    return game.over();
  };
  const auto [terminated, truncated] = souiller::detail::step_episode(
      slot, config_.autoreset, step_limit_, play, [&] { show(slot.state, index, outputs.final); },
      [&] { start_next_episode(slot); });
  outputs.terminated[index] = static_cast<std::uint8_t>(terminated);
  outputs.truncated[index] = static_cast<std::uint8_t>(truncated);
  show(slot.state, index, outputs.now);
}

OwnedOutputs::OwnedOutputs(const BatchConfig& config) {
  const std::size_t agents = agents_of(checked(config, 0));
  const auto allocate = [&](ObservationBuffers& buffers) {
    memory_.allocate(buffers.grids, agents * cells_of(config.rules));
    memory_.allocate(buffers.action_masks, agents);
    memory_.allocate(buffers.health, agents);
    memory_.allocate(buffers.lengths, agents);
    memory_.allocate(buffers.statuses, agents);
  };
  allocate(now);
  if (config.autoreset == Autoreset::same_step) allocate(final);
  memory_.allocate(rewards, agents);
  memory_.allocate(terminated, config.size);
  memory_.allocate(truncated, config.size);
}

}  // namespace souiller::arena
