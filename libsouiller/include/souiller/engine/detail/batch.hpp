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
void check_batch_memory(std::size_t size, std::uint64_t bytes_a_slot, std::uint64_t limit,
                        std::string_view with = "");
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

/// The slots of a step or a reset that an exception ended. Each holds a whole game, but their owner
/// can't know which have moved on. So the batch takes no step until each has a new game.
class CutShort {
 public:
  /// Between these two calls, every slot counts as cut short.
  void begin_step() { stepping_ = true; }
  void end_step() { stepping_ = false; }

  [[nodiscard]] bool has(std::size_t slot) const {
    return stepping_ || (count_ > 0 && slots_[slot]);
  }
  void set(std::size_t size, std::size_t slot, bool is_cut_short);

  /// Raises an Error if there is any.
  void require_none() const;

 private:
  bool stepping_ = false;
  std::size_t count_ = 0;
  std::vector<bool> slots_;
};

/// Refuses a step while a slot waits for a reset that only its owner can make.
template <class Slot>
void require_running(const std::vector<Slot>& slots, engine::Autoreset autoreset,
                     const CutShort& cut_short) {
  cut_short.require_none();
  if (autoreset != engine::Autoreset::disabled) return;
  for (std::size_t index = 0; index < slots.size(); ++index) {
    if (slots[index].finished) fail_finished_slot(slots.size(), index);
  }
}

/// Readies a slot to go on from a state that it is given. An edit, which is a state of the same
/// turn, stays in its episode, even one that `step_limit` has ended. Any other state begins a new
/// episode if the last has ended.
template <class Slot>
void go_on(Slot& slot, bool is_edit, std::int64_t step_limit) {
  if (slot.finished && !is_edit) slot.steps = 0;
  slot.finished = slot.finished && slot.steps > 0 && slot.steps == step_limit;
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

  /// It is mixed into the stream of each slot that begins an episode without a seed. 0 is none.
  template <class AnyBatch>
  static std::uint64_t& entropy(AnyBatch& batch) {
    return batch.entropy_;
  }

  template <class AnyBatch>
  static CutShort& cut_short(AnyBatch& batch) {
    return batch.cut_short_;
  }

  template <class AnyBatch>
  static void require_running(const AnyBatch& batch) {
    detail::require_running(batch.slots_, batch.config_.autoreset, batch.cut_short_);
  }

  /// For each slot, its recorded episodes. It is empty unless the batch records.
  template <class AnyBatch>
  static auto& histories(AnyBatch& batch) {
    return batch.histories_;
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
/// the game is over; it may raise `step_limit`. `show_final` writes the last observation, and
/// `restart` begins an episode.
template <class Slot, class Play, class ShowFinal, class Restart>
SOUILLER_DETAIL_INLINE Ending step_episode(Slot& slot, engine::Autoreset autoreset,
                                           const std::int64_t& step_limit, Play play,
                                           ShowFinal show_final, Restart restart) {
  if (slot.finished) {
    restart();
    return {};
  }
  const bool terminated = play();
  const bool truncated = ++slot.steps == step_limit;
  slot.finished = terminated || truncated;
  if (slot.finished && autoreset == engine::Autoreset::same_step) {
    show_final();
    restart();
  }
  return {terminated, truncated};
}

}  // namespace souiller::detail
