/// \file
/// Where a batch writes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "souiller/engine/task.hpp"

namespace souiller::engine {

/// The results of a step. The caller owns the memory.
template <class Buffers>
struct Outputs {
  Buffers now{};    ///< What the slots show after the step.
  Buffers final{};  ///< Only for `Autoreset::same_step`, and only written for slots that ended.
  std::span<double> rewards{};           ///< For each agent of each slot.
  std::span<std::uint8_t> terminated{};  ///< For each slot, 1 if its game has ended.
  std::span<std::uint8_t> truncated{};   ///< For each slot, 1 at the limit of its steps.
};

namespace detail {

// Each raises an Error that names what is wrong.
void check_batch_settings(std::size_t size, std::int64_t max_episode_steps, int threads);
void check_reward(std::string_view name, double reward);
void check_memory(std::string_view what, std::size_t count, std::uint64_t bytes_each,
                  std::uint64_t limit);
void check_items(std::string_view name, std::size_t items, std::size_t needed);

template <class T>
concept HasAgents = requires(const T& task) {
  task.agents();
};

template <class T>
std::size_t agents_of([[maybe_unused]] const T& task) {
  if constexpr (HasAgents<T>) return static_cast<std::size_t>(task.agents());
  return 1;
}

template <class Tuple, class Visit>
void for_each_in(const Tuple& tuple, Visit visit) {
  std::apply([&](const auto&... each) { (visit(each), ...); }, tuple);
}

/// Checks a task's settings. Returns the memory of a slot that takes `own_bytes` beside two sets of
/// its outputs.
template <class T>
std::uint64_t checked_slot_bytes(const T& task, std::uint64_t own_bytes) {
  const auto& config = task.config;
  check_batch_settings(config.size, config.max_episode_steps, config.threads);
  config.rewards.fields(config.rewards, check_reward);
  std::uint64_t shown = sizeof(double);
  for_each_in(task.arrays(), [&](const auto& array) { shown += array.spec.bytes(); });
  const std::uint64_t sets = config.autoreset_mode == Autoreset::same_step ? 4 : 2;
  const std::uint64_t bytes = own_bytes + sets * agents_of(task) * shown;
  check_memory("a batch", config.size, bytes, config.memory_limit);
  return bytes;
}

}  // namespace detail

template <class T>
class Batch;

/// Outputs with memory of their own. They can't be copied, since a copy's spans would be these.
template <class T>
class OwnedOutputs : public Outputs<typename T::Buffers> {
 public:
  /// Sized for this batch.
  explicit OwnedOutputs(const Batch<T>& batch) { allocate_all(batch.task()); }
  /// Sized for a batch with these settings.
  explicit OwnedOutputs(const typename T::Config& config) { allocate_all(T{config}); }

  OwnedOutputs(const OwnedOutputs&) = delete;
  OwnedOutputs& operator=(const OwnedOutputs&) = delete;

 private:
  void allocate_all(const T& task) {
    detail::checked_slot_bytes(task, 0);
    const std::size_t rows = task.config.size * detail::agents_of(task);
    detail::for_each_in(task.arrays(), [&](const auto& array) {
      allocate(this->now.*array.span, rows * array.items);
      if (task.config.autoreset_mode != Autoreset::same_step) return;
      allocate(this->final.*array.span, rows * array.items);
    });
    allocate(this->rewards, rows);
    allocate(this->terminated, task.config.size);
    allocate(this->truncated, task.config.size);
  }

  template <class Item>
  void allocate(std::span<Item>& span, std::size_t count) {
    span = {reinterpret_cast<Item*>(memory_.emplace_back(count * sizeof(Item)).data()), count};
  }

  std::vector<std::vector<std::byte>> memory_;
};

}  // namespace souiller::engine
