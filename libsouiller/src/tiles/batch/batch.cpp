#include "souiller/tiles/batch/batch.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "basics/range.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "souiller/tiles/rules/step.hpp"
#include "souiller/tiles/views/observation.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {
namespace {

using detail::at;
using souiller::detail::check_items;

BatchConfig checked_batch(BatchConfig config) {
  souiller::detail::check_batch_settings(config.size, config.max_episode_steps, config.threads);
  const std::size_t outputs = at(config.layout.tile_count()) * 4 + 32;
  souiller::detail::check_batch_memory(config.size,
                                       sizeof(Batch::Slot) + sizeof(detail::Actions) + 4 * outputs,
                                       config.memory_limit);
  return config;
}

std::uint64_t next_deal_seed(Pcg32& seeds) {
  const std::uint64_t high = uniform_below(seeds, 1U << 31);
  return high << 31 | uniform_below(seeds, 1U << 31);
}

/// `check_move` for the move of an action, without its message.
bool is_legal(const State& state, const std::optional<Move>& move) {
  const detail::TileSet& free = detail::Access::free(state);
  return move && free.contains(move->first) && free.contains(move->second);
}

}  // namespace

Batch::Batch(BatchConfig settings)
    : config_(checked_batch(std::move(settings))),
      slots_(config_.size, Slot{deal(config_.layout, 0, config_.solvable)}),
      actions_(config_.size, detail::Actions{slots_.front().state}),
      pool_(config_.threads) {
  for (std::size_t index = 0; index < size(); ++index) reset(index, index);
}

const Batch::Slot& Batch::slot(std::size_t index) const {
  souiller::detail::check_slot(size(), index);
  return slots_[index];
}

void Batch::set_state(std::size_t index, const State& state) {
  Slot next = slot(index);
  const int left = state.tiles_left();
  // A full board with other faces is a new deal.
  const bool is_edit = state == next.state ||
                       (left == next.state.tiles_left() && left < config_.layout.tile_count());
  souiller::detail::go_on(next, is_edit, config_.max_episode_steps);
  next.state = state;
  set_slot(index, std::move(next));
  cut_short_.set(size(), index, false);
}

void Batch::set_slot(std::size_t index, Slot restored) {
  souiller::detail::check_slot(size(), index);
  const detail::Actions actions{restored.state};
  const int tiles = restored.state.layout().tile_count();
  if (tiles != config_.layout.tile_count() || actions.count() != actions_[index].count()) {
    const auto shape = [](int tile_count, int actions_in_all) {
      return std::to_string(tile_count) + " tiles and faces up to " +
             std::to_string(actions_in_all / detail::pairs_per_face - 1);
    };
    throw Error("the state has " + shape(tiles, actions.count()) + "; it must have " +
                shape(config_.layout.tile_count(), action_count()));
  }
  slots_[index] = std::move(restored);
  actions_[index] = actions;
}

void Batch::reset(std::size_t index, std::optional<std::uint64_t> seed,
                  std::optional<std::int64_t> number) {
  start_episode(index, seed, number);
  cut_short_.set(size(), index, false);
}

void Batch::start_episode(std::size_t index, std::optional<std::uint64_t> seed,
                          std::optional<std::int64_t> number) {
  Pcg32 seeds = seed ? Pcg32{*seed} : slot(index).seeds;
  if (!seed && entropy_ != 0) seeds = Pcg32{next_deal_seed(seeds) + entropy_};
  State state =
      number ? deal(config_.layout, *number, config_.solvable)
             : deal(config_.layout, Pcg32{seed ? *seed : next_deal_seed(seeds)}, config_.solvable);
  set_slot(index, {std::move(state), seeds});
}

void Batch::check_buffers(const ObservationBuffers& buffers) const {
  check_items("observations", buffers.observations.size(),
              size() * 2 * at(config_.layout.tile_count()));
  check_items("action_masks", buffers.action_masks.size(), size() * at(action_count()));
  check_items("illegal", buffers.illegal.size(), size());
  check_items("statuses", buffers.statuses.size(), size());
  check_items("tiles_left", buffers.tiles_left.size(), size());
}

void Batch::check_step(std::span<const std::uint16_t> actions, const Outputs& outputs) const {
  check_items("actions", actions.size(), size());
  souiller::detail::require(souiller::detail::check_range(
      "the action", *std::max_element(actions.begin(), actions.end()), 0, action_count() - 1));
  check_buffers(outputs.now);
  if (config_.autoreset == Autoreset::same_step) check_buffers(outputs.final);
  check_items("rewards", outputs.rewards.size(), size());
  check_items("terminated", outputs.terminated.size(), size());
  check_items("truncated", outputs.truncated.size(), size());
  souiller::detail::require_running(slots_, config_.autoreset, cut_short_);
  for (std::size_t index = 0; config_.strict && index < size(); ++index) {
    const Slot& each = slots_[index];
    const std::optional<Move> move = actions_[index].move(actions[index]);
    if (each.finished || is_legal(each.state, move) || each.state.over()) continue;
    throw Error(
        "action " + std::to_string(actions[index]) + " is illegal in slot " +
        std::to_string(index) + ": " +
        (move ? check_move(each.state, *move)->what() : "its face has no such pair of tiles"));
  }
}

void Batch::show(std::size_t index, bool illegal, const ObservationBuffers& buffers) const {
  const State& state = slots_[index].state;
  const std::size_t bytes = 2 * at(config_.layout.tile_count());
  const std::size_t count = at(actions_[index].count());
  detail::write_observation(state, buffers.observations.subspan(index * bytes, bytes));
  const std::span<std::int8_t> mask = buffers.action_masks.subspan(index * count, count);
  const bool has_move = actions_[index].write_mask(state, mask);
  // An agent must choose an action.
  if (!has_move) std::fill(mask.begin(), mask.end(), std::int8_t{1});
  buffers.illegal[index] = static_cast<std::uint8_t>(illegal);
  buffers.statuses[index] = has_move ? Status::playing : state.status();
  buffers.tiles_left[index] = state.tiles_left();
}

void Batch::observe(const ObservationBuffers& buffers) const {
  check_buffers(buffers);
  for (std::size_t index = 0; index < size(); ++index) show(index, false, buffers);
}

void Batch::step_slot(std::size_t index, int action, const Outputs& outputs) {
  Slot& current = slots_[index];
  bool illegal = false;
  outputs.rewards[index] = 0;
  const auto play = [&] {
    const std::optional<Move> move = actions_[index].move(action);
    illegal = !is_legal(current.state, move);
    if (!illegal) {
      detail::Access::lift(current.state, move->first);
      detail::Access::lift(current.state, move->second);
      outputs.rewards[index] = 1;
    }
    show(index, illegal, outputs.now);
    return outputs.now.statuses[index] != Status::playing;
  };
  const auto restart = [&] {
    start_episode(index, std::nullopt, std::nullopt);
    show(index, false, outputs.now);
  };
  const auto [terminated, truncated] = souiller::detail::step_episode(
      current, config_.autoreset, config_.max_episode_steps, play,
      [&] { show(index, illegal, outputs.final); }, restart);
  outputs.terminated[index] = static_cast<std::uint8_t>(terminated);
  outputs.truncated[index] = static_cast<std::uint8_t>(truncated);
}

void Batch::step(std::span<const std::uint16_t> actions, const Outputs& outputs) {
  check_step(actions, outputs);
  constexpr std::size_t grain = 32;
  pool_.run(size(), grain, [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) step_slot(index, actions[index], outputs);
  });
}

OwnedOutputs::OwnedOutputs(const Batch& batch) {
  const std::size_t size = batch.size();
  const auto allocate = [&](ObservationBuffers& buffers) {
    memory_.allocate(buffers.observations, size * 2 * at(batch.config().layout.tile_count()));
    memory_.allocate(buffers.action_masks, size * at(batch.action_count()));
    memory_.allocate(buffers.illegal, size);
    memory_.allocate(buffers.statuses, size);
    memory_.allocate(buffers.tiles_left, size);
  };
  allocate(now);
  if (batch.config().autoreset == Autoreset::same_step) allocate(final);
  memory_.allocate(rewards, size);
  memory_.allocate(terminated, size);
  memory_.allocate(truncated, size);
}

}  // namespace souiller::tiles
