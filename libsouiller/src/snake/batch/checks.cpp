#include "snake/batch/checks.hpp"

#include <string>

#include "snake/rules/messages.hpp"

namespace souiller::snake {
namespace {

using souiller::detail::check_items;

void check_memory(const BatchConfig& config, std::size_t slot_bytes) {
  souiller::detail::check_batch_memory(config.size, detail::bytes_a_slot(config, slot_bytes),
                                       config.memory_limit);
}

}  // namespace

std::uint64_t detail::bytes_a_slot(const BatchConfig& config, std::size_t slot_bytes) {
  const Observer observer{config.rules, config.observation, config.window};
  const auto cells = static_cast<std::uint64_t>(config.rules.width) *
                     static_cast<std::uint64_t>(config.rules.height);
  const std::uint64_t buffers = config.autoreset == Autoreset::same_step ? 2 : 1;
  const std::uint64_t outputs = buffers * (observer.bytes() + 32);
  const std::uint64_t states = config.record ? 3 : 1;
  return states * (slot_bytes + cells * 5 / 4 + 128) + 2 * outputs;
}

BatchConfig detail::checked(BatchConfig config, std::size_t slot_bytes) {
  souiller::detail::check_batch_settings(config.size, config.max_episode_steps, config.threads);
  const Rewards& rewards = config.rewards;
  souiller::detail::check_rewards({rewards.meal, rewards.death, rewards.win, rewards.tick});
  check_memory(config, slot_bytes);
  require(check_start(config.rules));
  return config;
}

void detail::check_board(const BatchConfig& config, const Position& position) {
  const auto size_of = [](const Rules& rules) {
    return detail::size_text(rules.width, rules.height);
  };
  const bool fits_any = config.observation == Observation::window;
  if (fits_any || size_of(position.rules()) == size_of(config.rules)) return;
  fail("the board is " + size_of(position.rules()) + "; it must be " + size_of(config.rules) +
       ", unless the observation is window");
}

void detail::check_origin(const BatchConfig& config, const Origin& origin,
                          std::span<const std::size_t> slots, std::size_t slot_bytes) {
  for (const std::size_t slot : slots) souiller::detail::check_slot(config.size, slot);
  BatchConfig part = config;
  part.size = slots.size();
  for (const Position& position : origin.positions()) {
    check_board(config, position);
    part.rules = {.width = position.rules().width, .height = position.rules().height};
    check_memory(part, slot_bytes);
  }
}

void detail::check_buffers(const BatchConfig& config, const Observer& observer,
                           const ObservationBuffers& buffers) {
  check_items("observations", buffers.observations.size(), config.size * observer.bytes());
  check_items("action_masks", buffers.action_masks.size(), config.size);
  check_items("scores", buffers.scores.size(), config.size);
  check_items("statuses", buffers.statuses.size(), config.size);
}

void detail::check_step(const BatchConfig& config, const Observer& observer,
                        std::span<const Input> actions, const Outputs& outputs) {
  check_items("actions", actions.size(), config.size);
  std::uint8_t highest = 0;
  for (const Input action : actions) highest = std::max(highest, static_cast<std::uint8_t>(action));
  require_valid(static_cast<Input>(highest));
  check_buffers(config, observer, outputs.now);
  if (config.autoreset == Autoreset::same_step) check_buffers(config, observer, outputs.final);
  check_items("rewards", outputs.rewards.size(), config.size);
  check_items("terminated", outputs.terminated.size(), config.size);
  check_items("truncated", outputs.truncated.size(), config.size);
}

OwnedOutputs::OwnedOutputs(const BatchConfig& config) {
  const std::size_t size = detail::checked(config, 0).size;
  const std::size_t bytes =
      size * Observer{config.rules, config.observation, config.window}.bytes();
  const auto allocate = [&](ObservationBuffers& buffers) {
    std::span<float> floats;
    memory_.allocate(floats, bytes / sizeof(float) + 1);
    buffers.observations = std::as_writable_bytes(floats).first(bytes);
    memory_.allocate(buffers.action_masks, size);
    memory_.allocate(buffers.scores, size);
    memory_.allocate(buffers.statuses, size);
  };
  allocate(now);
  if (config.autoreset == Autoreset::same_step) allocate(final);
  memory_.allocate(rewards, size);
  memory_.allocate(terminated, size);
  memory_.allocate(truncated, size);
}

}  // namespace souiller::snake
