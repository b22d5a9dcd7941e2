/// \file
/// Many games of any task, stepped together for agents that learn.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "souiller/detail/inlining.hpp"
#include "souiller/detail/thread_pool.hpp"
#include "souiller/engine/history_text.hpp"
#include "souiller/engine/outputs.hpp"

namespace souiller::engine {

namespace detail {

inline constexpr std::size_t max_batch_size = std::size_t{1} << 24;

// Each raises an Error that names what is wrong.
void check_slot(std::size_t size, std::size_t slot);
void check_action(std::int64_t action, int count);
[[noreturn]] void fail_waiting_slot(std::size_t size, std::size_t slot, bool is_interrupted);

/// For a task with the simple `play`. After an exception, the state is as it was.
template <class T, class State = typename T::State>
double play_on_a_copy(T& task, State& state, typename T::Action action) {
  if (state.over()) return 0;
  State next = state;
  const double reward = task.play(next, action);
  if (task.config.record) {
    // A recording holds only the moves, so they must account for all that changed.
    const std::optional<typename State::Move> move = task.move(state, {&action, 1});
    if (next != (move ? engine::step(state, *move) : state)) {
      fail(
          "the task's play left another state than advance does, so a replay would be wrong; keep "
          "every rule in advance, and its settings in the state");
    }
  }
  state = std::move(next);
  return reward;
}

/// About the memory that a state holds besides its own `sizeof`.
template <class State>
std::uint64_t heap_bytes(const State& state) {
  return std::uint64_t{detail::memory_size(state)} * 5 / 4 + 128;
}

}  // namespace detail

/// It owns the slots, seeds, resets, step limits, threads and recordings of a Task. Slot i starts
/// with the seed i. A batch is a value, and no slot has any effect on another.
template <class T>
class Batch {
 public:
  using State = typename T::State;      ///< The game.
  using Action = typename T::Action;    ///< What an agent chooses.
  using Config = typename T::Config;    ///< The settings.
  using Buffers = typename T::Buffers;  ///< A span for each of the task's arrays.

  /// One of the games, with all that decides its later episodes.
  struct Slot {
    State state;                    ///< The game as it stands now.
    std::uint64_t seed_stream = 0;  ///< It gives the seeds of later episodes.
    std::int64_t steps = 0;         ///< In this episode.
    std::int64_t step_limit = -1;   ///< The step that truncates the episode, or -1 for none.
    bool finished = false;          ///< The episode has ended, and waits for its reset.
    bool interrupted = false;       ///< An exception ended its step, so it waits for a new game.
  };

  /// Raises an Error for settings that are out of range, or that would not fit the memory.
  explicit Batch(Config config) : Batch(std::move(config), {}, 0) {}

  /// The number of slots.
  [[nodiscard]] std::size_t size() const { return slots_.size(); }
  /// The settings that the batch was made with.
  [[nodiscard]] const Config& config() const { return task_.config; }
  /// What starts, plays and shows its games.
  [[nodiscard]] const T& task() const { return task_; }

  /// One slot. An index past the last is an Error.
  [[nodiscard]] const Slot& slot(std::size_t index) const {
    detail::check_slot(size(), index);
    return slots_[index];
  }

  /// With `record`: a slot's episode since it began or its state was set, or the one before that,
  /// which is where an episode is once it has been reset. Raises an Error if that episode has more
  /// steps than a replay can hold.
  [[nodiscard]] History<State> episode(std::size_t index, bool previous = false) const;

  /// Lets a slot go on from `state`. If its episode had ended, this begins a new one. But an edit
  /// stays in its episode, and so never undoes a truncation. Later episodes begin as they would
  /// have.
  void set_state(std::size_t index, State state);

  /// Starts an episode from this seed, or without one from the next of the slot's own stream. Given
  /// a `first` state, it starts there, and a seed only begins the stream anew.
  void reset(std::size_t index, std::optional<std::uint64_t> seed = std::nullopt,
             const State* first = nullptr);

  /// Writes what every slot shows now.
  void observe(const Buffers& buffers);

  /// One step in every slot, with an action for each of its agents. Bad arguments raise an Error
  /// before any slot has moved. After any other exception, each slot has made all of its move or
  /// none, and the batch refuses to step until every slot has been reset or set.
  void step(std::span<const Action> actions, const Outputs<Buffers>& outputs);

 protected:
  /// \cond
  // What follows is open to the Python binding, which pickles a batch and gives it entropy.

  /// What `record` keeps. It is played only when it is asked for.
  struct Episode {
    State first;
    std::vector<Action> actions{};
  };

  struct Recording {
    Episode current;
    std::optional<Episode> previous{};
  };

  /// It goes on from these slots, if there are any.
  Batch(Config config, std::vector<Slot> slots, std::uint64_t entropy);

  /// Raises what `step` would raise before any slot moves.
  void check_step(std::span<const Action> actions, const Outputs<Buffers>& outputs);

  /// Each slot holds a whole game, but their owner can't know which have moved on.
  void mark_interrupted(std::size_t index) {
    slots_[index].interrupted = may_be_interrupted_ = true;
  }

  T task_;
  decltype(std::declval<const T&>().arrays()) arrays_ = task_.arrays();
  std::size_t agents_ = detail::agents_of(task_);
  std::uint64_t slot_bytes_ = detail::checked_slot_bytes(task_, sizeof(Slot));
  std::uint64_t entropy_;  ///< It is added to the stream of each episode that has no seed.
  std::vector<Slot> slots_;
  std::vector<Recording> recordings_;  ///< Empty unless the batch records.
  detail::ThreadPool pool_{task_.config.threads};
  /// \endcond

 private:
  /// All of a block's moves come before its observations: memory that was only just written can't
  /// be read as part of a vector without a stall.
  static constexpr std::size_t block = 32;

  /// A constant for one agent, which spares its loops.
  [[nodiscard]] std::size_t agents() const { return detail::HasAgents<T> ? agents_ : 1; }

  [[nodiscard]] std::int64_t step_limit(const Slot& slot) const {
    if (config().max_episode_steps != 0) return config().max_episode_steps;
    const std::int64_t patience = task_.patience(slot.state);
    return patience < 0 ? -1 : slot.steps + patience;
  }

  void check_buffers(const Buffers& buffers) const;
  void start_episode(std::size_t index, std::optional<std::uint64_t> seed, const State* first);
  void note_new_state(std::size_t index);
  void show(std::size_t first, std::size_t last, const Buffers& buffers);
  void step_block(std::size_t first, std::size_t end, const Action* actions,
                  const Outputs<Buffers>& outputs);

  bool may_be_interrupted_ = true;
};

/// \cond

template <class T>
Batch<T>::Batch(Config config, std::vector<Slot> slots, std::uint64_t entropy)
    : task_{std::move(config)}, entropy_(entropy), slots_(std::move(slots)) {
  const auto add_slot = [&] {
    std::uint64_t stream = task_.seed_stream(size()) + entropy_;
    const std::uint64_t seed = entropy_ == 0 ? size() : task_.next_seed(stream);
    slots_.push_back({task_.start(seed), stream});
    slots_.back().step_limit = step_limit(slots_.back());
  };
  const std::size_t count = task_.config.size;
  if (slots_.empty()) {
    add_slot();
  } else {
    detail::check_items("slots", size(), count);
    for (const Slot& each : slots_) task_.check_state(each.state);
  }
  const std::uint64_t state_bytes = sizeof(Slot) + detail::heap_bytes(slots_.front().state);
  slot_bytes_ = detail::checked_slot_bytes(task_, (task_.config.record ? 3 : 1) * state_bytes);
  slots_.reserve(count);
  while (size() < count) add_slot();
  task_.make_slots();
  for (std::size_t index = 0; index < count; ++index) {
    task_.on_new_state(slots_[index].state, index);
    if (task_.config.record) recordings_.push_back({{slots_[index].state}});
  }
}

template <class T>
History<typename T::State> Batch<T>::episode(std::size_t index, bool previous) const {
  detail::check_slot(size(), index);
  if (!config().record) {
    detail::fail("no episodes are kept, since `record` was not set when the games were made");
  }
  const Recording& kept = recordings_[index];
  if (previous && !kept.previous)
    detail::fail("this slot has had no episode before the present one");
  const Episode& found = previous ? *kept.previous : kept.current;
  if (found.actions.size() / agents() > max_saved_turns) {
    detail::fail("the episode has more than " + std::to_string(max_saved_turns) +
                 " steps, which is the most that a replay holds");
  }
  History<State> history{found.first};
  std::span<const Action> left = found.actions;
  history.play_while([&](const State& state) {
    std::optional<typename State::Move> move;
    for (; !move && !left.empty() && !state.over(); left = left.subspan(agents())) {
      move = task_.move(state, left.first(agents()));
    }
    return move;
  });
  return history;
}

template <class T>
void Batch<T>::set_state(std::size_t index, State state) {
  detail::check_slot(size(), index);
  task_.check_state(state);
  Slot& slot = slots_[index];
  const bool is_edit = task_.is_edit(slot.state, state);
  slot.state = std::move(state);
  if (slot.finished && !is_edit) slot.steps = 0;
  slot.finished = slot.finished && slot.steps == slot.step_limit;
  if (!is_edit) slot.step_limit = step_limit(slot);
  note_new_state(index);
}

template <class T>
void Batch<T>::reset(std::size_t index, std::optional<std::uint64_t> seed, const State* first) {
  detail::check_slot(size(), index);
  if (first != nullptr) task_.check_state(*first);
  start_episode(index, seed, first);
}

template <class T>
void Batch<T>::observe(const Buffers& buffers) {
  check_buffers(buffers);
  for (std::size_t first = 0; first < size(); first += block) {
    show(first, (std::min)(first + block, size()), buffers);
  }
}

template <class T>
void Batch<T>::step(std::span<const Action> actions, const Outputs<Buffers>& outputs) {
  check_step(actions, outputs);
  struct Unfinished {
    Batch* batch;
    ~Unfinished() {
      for (std::size_t at = 0; batch != nullptr && at < batch->size(); ++at)
        batch->mark_interrupted(at);
    }
  } unfinished{this};
  // About five microseconds of work.
  const std::size_t grain =
      1 + (1U << 17) / (agents() * (1024 + std::get<0>(arrays_).spec.bytes()));
  pool_.run(size(), grain, [&](std::size_t begin, std::size_t end) {
    for (; begin < end; begin += block) step_block(begin, end, actions.data(), outputs);
  });
  unfinished.batch = nullptr;
}

template <class T>
void Batch<T>::check_step(std::span<const Action> actions, const Outputs<Buffers>& outputs) {
  detail::check_items("actions", actions.size(), size() * agents());
  Action lowest{};
  Action highest{};
  for (const Action action : actions) {
    lowest = (std::min)(lowest, action);
    highest = (std::max)(highest, action);
  }
  for (const Action action : {lowest, highest}) {
    detail::check_action(static_cast<std::int64_t>(action),
                         task_.action_count() + T::extra_actions);
  }
  check_buffers(outputs.now);
  if (config().autoreset_mode == Autoreset::same_step) check_buffers(outputs.final);
  detail::check_items("rewards", outputs.rewards.size(), size() * agents());
  detail::check_items("terminated", outputs.terminated.size(), size());
  detail::check_items("truncated", outputs.truncated.size(), size());

  const bool may_wait = config().autoreset_mode == Autoreset::disabled;
  if (!may_wait && !may_be_interrupted_ && !task_.checks_actions()) return;
  for (std::size_t index = 0; index < size(); ++index) {
    const Slot& each = slots_[index];
    if (each.interrupted || (each.finished && may_wait)) {
      detail::fail_waiting_slot(size(), index, each.interrupted);
    }
    if (each.finished || !task_.checks_actions()) continue;
    task_.check_actions(each.state, index, actions.subspan(index * agents(), agents()));
  }
  may_be_interrupted_ = false;
}

template <class T>
void Batch<T>::check_buffers(const Buffers& buffers) const {
  detail::for_each_in(arrays_, [&](const auto& array) {
    const std::size_t needed = size() * agents() * array.items;
    detail::check_items(array.spec.name, (buffers.*array.span).size(), needed);
  });
}

template <class T>
SOUILLER_DETAIL_NOINLINE void Batch<T>::start_episode(std::size_t index,
                                                      std::optional<std::uint64_t> seed,
                                                      const State* first) {
  Slot& slot = slots_[index];
  std::uint64_t stream = seed ? task_.seed_stream(*seed) : slot.seed_stream + entropy_;
  if (first != nullptr) {
    slot.state = *first;
  } else if constexpr (requires { task_.restart(slot.state, index, stream); }) {
    task_.restart(slot.state, index, seed ? *seed : task_.next_seed(stream));
  } else {
    slot.state = task_.start(seed ? *seed : task_.next_seed(stream));
  }
  slot.seed_stream = stream;
  slot.steps = 0;
  slot.finished = false;
  slot.step_limit = step_limit(slot);
  note_new_state(index);
}

template <class T>
void Batch<T>::note_new_state(std::size_t index) {
  slots_[index].interrupted = false;
  task_.on_new_state(slots_[index].state, index);
  if (recordings_.empty()) return;
  Episode ended = std::exchange(recordings_[index].current, {slots_[index].state});
  if (!ended.actions.empty()) recordings_[index].previous = std::move(ended);
}

/// At most a block of slots.
template <class T>
SOUILLER_DETAIL_NOINLINE void Batch<T>::show(std::size_t first, std::size_t last,
                                             const Buffers& buffers) {
  const auto part_of = [&](std::size_t slot, std::size_t count) {
    Buffers part{};
    detail::for_each_in(arrays_, [&](const auto& array) {
      const std::size_t each = agents() * array.items;
      part.*array.span = (buffers.*array.span).subspan(slot * each, count * each);
    });
    return part;
  };
  if constexpr (requires { task_.observe(slots_[first].state, buffers); }) {
    for (; first < last; ++first) task_.observe(slots_[first].state, part_of(first, 1));
  } else {
    std::array<const State*, block> states;
    for (std::size_t index = first; index < last; ++index) {
      states[index - first] = &slots_[index].state;
    }
    task_.observe({states.data(), last - first}, first, part_of(first, last - first));
  }
}

/// One block of the slots up to `end`, which are all this thread's.
template <class T>
SOUILLER_DETAIL_FLATTEN void Batch<T>::step_block(std::size_t first, std::size_t end,
                                                  const Action* actions,
                                                  const Outputs<Buffers>& outputs) {
  // What the loop needs is copied first, since an output might alias it.
  const std::size_t last = (std::min)(first + block, end);
  Slot* const slots = slots_.data();
  double* const rewards = outputs.rewards.data();
  std::uint8_t* const terminated = outputs.terminated.data();
  std::uint8_t* const truncated = outputs.truncated.data();
  const bool records = !recordings_.empty();
  constexpr std::size_t ahead = 12;
  const std::size_t prefetched = size() > 1024 ? end : 0;  // A smaller batch fits a core's cache.

  for (std::size_t index = first; index < last; ++index) {
    if (index + ahead < prefetched) task_.prefetch(slots[index + ahead].state);
    Slot& slot = slots[index];
    const std::span<const Action> chosen{actions + index * agents(), agents()};
    const std::span<double> earned{rewards + index * agents(), agents()};
    if (slot.finished) {
      std::fill(earned.begin(), earned.end(), 0);
      terminated[index] = truncated[index] = 0;
      start_episode(index, std::nullopt, nullptr);
      continue;
    }

    if constexpr (requires { task_.play(slot.state, index, chosen, earned); }) {
      task_.play(slot.state, index, chosen, earned);
    } else {
      earned[0] = detail::play_on_a_copy(task_, slot.state, chosen[0]);
    }
    // One step past the limit marks the episode as too long.
    if (records && recordings_[index].current.actions.size() <= max_saved_turns * agents()) {
      for (const Action action : chosen) recordings_[index].current.actions.push_back(action);
    }
    ++slot.steps;
    if (task_.made_progress(slot.state)) slot.step_limit = step_limit(slot);

    const bool is_over = slot.state.over();
    const bool is_late = slot.steps == slot.step_limit;
    slot.finished = is_over || is_late;
    terminated[index] = static_cast<std::uint8_t>(is_over);
    truncated[index] = static_cast<std::uint8_t>(is_late);
    if ((is_over || is_late) && config().autoreset_mode == Autoreset::same_step) {
      show(index, index + 1, outputs.final);
      start_episode(index, std::nullopt, nullptr);
    }
  }
  show(first, last, outputs.now);
}

/// \endcond

}  // namespace souiller::engine
