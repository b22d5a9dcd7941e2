// What the batches of all games share: episodes, their seeds, and the checks of arguments.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "souiller/detail/inlining.hpp"
#include "souiller/detail/split_mix.hpp"
#include "souiller/engine/autoreset.hpp"

namespace souiller::detail {

inline constexpr std::size_t max_batch_size = std::size_t{1} << 24;
inline constexpr int max_batch_threads = 256;

// Each raises an Error that names what is wrong.
void check_batch_settings(std::size_t size, std::int64_t max_episode_steps, int threads);
void check_rewards(std::initializer_list<double> rewards);
void check_batch_memory(std::size_t size, std::uint64_t bytes_a_slot, std::uint64_t limit);
void check_items(std::string_view name, std::size_t items, std::size_t needed);
void check_slot(std::size_t size, std::size_t slot);
[[noreturn]] void fail_finished_slot(std::size_t size, std::size_t slot);

/// The seed of a slot's next episode. `stream` is the state of a SplitMix64.
inline std::uint64_t next_seed(std::uint64_t& stream) {
  SplitMix64 generator{stream};
  const std::uint64_t seed = generator();
  stream = generator.state;
  return seed;
}

/// Refuses a step while a slot waits for a reset that only its owner can make.
template <class Slot>
void require_running(const std::vector<Slot>& slots, engine::Autoreset autoreset) {
  if (autoreset != engine::Autoreset::disabled) return;
  for (std::size_t index = 0; index < slots.size(); ++index) {
    if (slots[index].finished) fail_finished_slot(slots.size(), index);
  }
}

/// Owns the memory of spans. It can't be copied, since a copy's spans would be the original's.
class SpanMemory {
 public:
  SpanMemory() = default;
  SpanMemory(const SpanMemory&) = delete;
  SpanMemory& operator=(const SpanMemory&) = delete;

  /// Points `span` at so many new items, all zero.
  template <class Item>
  void allocate(std::span<Item>& span, std::size_t count) {
    const auto items = std::make_shared<std::vector<Item>>(count);
    owners_.push_back(items);
    span = *items;
  }

 private:
  std::vector<std::shared_ptr<void>> owners_;
};

/// The bindings' way into any game's batch.
struct BatchAccess {
  /// For plug-ins that must not be called from several threads.
  template <class AnyBatch>
  static void use_one_thread(AnyBatch& batch) {
    batch.config_.threads = 1;
    batch.pool_ = decltype(batch.pool_){1};
  }

  template <class AnyBatch>
  static void set_slot(AnyBatch& batch, std::size_t index, typename AnyBatch::Slot slot) {
    batch.set_slot(index, std::move(slot));
  }

  template <class AnyBatch>
  static auto& pool(AnyBatch& batch) {
    return batch.pool_;
  }

  /// Calls `visit` with each state that the batch holds.
  template <class AnyBatch, class Visit>
  static void for_each_state(const AnyBatch& batch, Visit visit) {
    batch.for_each_state(visit);
  }
};

struct Ending {
  bool terminated = false;
  bool truncated = false;
};

/// One step of a slot, which has `steps` and `finished`. `play` makes the move and returns whether
/// the game is over. `show_final` writes the last observation, and `restart` begins an episode.
template <class Slot, class Play, class ShowFinal, class Restart>
SOUILLER_DETAIL_INLINE Ending step_episode(Slot& slot, engine::Autoreset autoreset,
                                           std::int64_t max_steps, Play play, ShowFinal show_final,
                                           Restart restart) {
  if (slot.finished) {
    restart();
    return {};
  }
  const bool terminated = play();
  const bool truncated = ++slot.steps == max_steps;
  slot.finished = terminated || truncated;
  if (slot.finished && autoreset == engine::Autoreset::same_step) {
    show_final();
    restart();
  }
  return {terminated, truncated};
}

}  // namespace souiller::detail
