#include "souiller/arena/batch.hpp"

#include <string>

#include "arena/rules/pieces.hpp"
#include "souiller/arena/observation.hpp"

namespace souiller::arena {
namespace {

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

}  // namespace

BatchConfig detail::checked(BatchConfig config, std::size_t slot_bytes) {
  souiller::detail::check_batch_settings(config.size, config.max_episode_steps, config.threads);
  const auto& [win, death, meal, turn] = config.rewards;
  souiller::detail::check_rewards({win, death, meal, turn});
  require(check_start(config.rules));
  const auto snakes = static_cast<std::size_t>(config.rules.snakes);
  const std::size_t board = snakes * sizeof(Record) + 3 * (cells_of(config.rules) + 64);
  const std::size_t buffers = config.autoreset == Autoreset::same_step ? 2 : 1;
  const std::size_t outputs = buffers * snakes * (cells_of(config.rules) + 20);
  souiller::detail::check_batch_memory(config.size, slot_bytes + board + 2 * outputs,
                                       config.memory_limit);
  return config;
}

void detail::check_shape(const BatchConfig& config, const Position& position) {
  const auto shape_of = [](const Rules& rules, int snakes) {
    return std::to_string(snakes) + " snakes on " +
           souiller::detail::size_text(rules.width, rules.height);
  };
  const std::string given = shape_of(position.rules(), position.snake_count());
  const std::string needed = shape_of(config.rules, config.rules.snakes);
  if (given != needed) fail("the state has " + given + "; it must have " + needed);
}

void detail::check_buffers(const BatchConfig& config, const ObservationBuffers& buffers) {
  const std::size_t agents = agents_of(config);
  check_items("grids", buffers.grids.size(), agents * cells_of(config.rules));
  check_items("action_masks", buffers.action_masks.size(), agents);
  check_items("health", buffers.health.size(), agents);
  check_items("lengths", buffers.lengths.size(), agents);
  check_items("statuses", buffers.statuses.size(), agents);
}

void detail::check_step(const BatchConfig& config, std::span<const Input> actions,
                        const Outputs& outputs) {
  check_items("actions", actions.size(), agents_of(config));
  snake::detail::require_valid(*std::max_element(actions.begin(), actions.end()));
  check_buffers(config, outputs.now);
  if (config.autoreset == Autoreset::same_step) check_buffers(config, outputs.final);
  check_items("rewards", outputs.rewards.size(), agents_of(config));
  check_items("terminated", outputs.terminated.size(), config.size);
  check_items("truncated", outputs.truncated.size(), config.size);
}

void detail::show(const Position& position, std::size_t slot, const ObservationBuffers& buffers) {
  const Game& game = Access::game(position);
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

void detail::write_rewards(const Game& game, unsigned were_alive, const Rewards& rewards,
                           std::span<double> earned) {
  const double for_living = game.over() ? rewards.win : 0;
  for (const unsigned number : SnakeSet{were_alive}) {
    const Record& record = game.board.snakes()[number];
    earned[number] = rewards.turn + (record.status == Status::alive ? for_living : rewards.death);
    if (record.notes.meal == 0) continue;
    earned[number] += rewards.meal * game.map->rules.food_kinds[record.notes.meal - 1U].points;
  }
}

OwnedOutputs::OwnedOutputs(const BatchConfig& config) {
  const std::size_t agents = agents_of(detail::checked(config, 0));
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
