#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "souiller/detail/thread_pool.hpp"
#include "souiller/engine/detail/batch.hpp"
#include "souiller/snake/batch/batch_outputs.hpp"
#include "souiller/snake/batch/detail/origin.hpp"
#include "souiller/snake/formats/replay.hpp"
#include "souiller/snake/views/detail/observe_all.hpp"

namespace souiller::snake {

namespace detail {
/// The memory of a slot, with its board and two sets of its outputs.
std::uint64_t bytes_a_slot(const BatchConfig& config, std::size_t slot_bytes);
}  // namespace detail

/// Many games, stepped together for agents that learn. Slot i starts as `start(rules, i)`.
/// A batch is a value, and no slot has any effect on another.
class Batch {
 public:
  /// One of the games, with all that decides its later episodes.
  struct Slot {
    State state;                    ///< The game as it stands now.
    std::uint64_t seed_stream = 0;  ///< The state of the SplitMix64 that seeds later episodes.
    std::int64_t steps = 0;         ///< In this episode.
    bool finished = false;          ///< The episode has ended, and waits for its reset.
    std::int64_t step_limit = -1;   ///< The step that truncates the episode, or -1 for none.
  };

  /// Each episode gets a freshly seeded generator of this kind, and this placement, or else the
  /// `default_placement` of its rules.
  explicit Batch(BatchConfig settings, const Generator& rng = {},
                 const std::optional<Placement>& placement = {});

  /// The number of slots.
  [[nodiscard]] std::size_t size() const { return slots_.size(); }
  /// The settings that the batch was made with.
  [[nodiscard]] const BatchConfig& config() const { return config_; }
  /// What writes the observations. It gives their shape and size.
  [[nodiscard]] const Observer& observer() const { return observer_; }

  /// One slot. An index past the last is an Error.
  [[nodiscard]] const Slot& slot(std::size_t index) const;

  /// With `BatchConfig::record`: a slot's episode since it began or its state was set, or the one
  /// before that, which is where an episode is once it has been reset. Raises an Error if that
  /// episode has more steps than a replay can hold.
  [[nodiscard]] Replay episode(std::size_t index, bool previous = false) const;

  // Boards must have this batch's size, unless the observation is `window`.

  /// Lets a slot go on from `state`. If its episode had ended, this begins a new one. But an edit,
  /// which is a state of the same tick and size, stays in its episode, and so never undoes a
  /// truncation. The slot's later episodes begin as they would have: `set_rules` changes those.
  void set_state(std::size_t index, State state);

  /// From their next reset on, these slots play under these rules.
  void set_rules(const Rules& rules, std::span<const std::size_t> slots);

  /// From their next reset on, these slots begin each episode as `resume(position, seed)`. The seed
  /// also chooses the position.
  void set_start_positions(std::vector<Position> positions, std::span<const std::size_t> slots);

  /// Starts an episode: `start(rules, seed)`, or without a seed the next of the slot's own stream.
  void reset(std::size_t index, std::optional<std::uint64_t> seed = std::nullopt);

  /// Writes what every slot shows now.
  void observe(const ObservationBuffers& buffers) const;

  /// One tick in every slot. Bad arguments raise an Error before any slot has moved. If a plug-in
  /// of your own fails, each slot has made all of its move or none, and the batch refuses to step
  /// until every slot has been reset or set.
  void step(std::span<const Input> actions, const Outputs& outputs);

 private:
  friend souiller::detail::BatchAccess;

  /// What `record` needs. It is played only when it is asked for.
  struct Episode {
    State first;
    std::vector<Input> inputs{};
  };

  struct Episodes {
    Episode current;
    std::optional<Episode> previous;
  };

  /// For an episode that has had so many steps, and has just begun or had a meal.
  [[nodiscard]] std::int64_t step_limit(const Position& position, std::int64_t steps) const;

  template <class Visit>
  void for_each_state(Visit visit) const {
    visit(blank_);
    for (const Slot& each : slots_) visit(each.state);
    for (const Episodes& history : histories_) {
      visit(history.current.first);
      if (history.previous) visit(history.previous->first);
    }
  }

  void set_origin(detail::Origin origin, std::span<const std::size_t> slots);

  /// Puts back a slot exactly.
  void set_slot(std::size_t index, Slot restored);

  void begin_history(std::size_t index);

  void start_game(State& state, const detail::Origin* origin, std::uint64_t seed) const;

  void start_episode(std::size_t index, std::uint64_t seed, std::uint64_t seed_stream);

  void start_next_episode(std::size_t index);

  /// At most a block of slots.
  void show(std::size_t first, std::size_t last, const ObservationBuffers& buffers,
            std::span<detail::Trail> trails = {}) const;

  /// Returns the reward.
  double play_tick(Slot& slot, Input action, bool may_fail) const;

  void record_input(std::size_t index, Input action);

  /// Steps one block of the slots up to `end`, which are all this thread's.
  /// All ticks come first: a square that was only just written can't be read as part of a vector
  /// without a stall. What the loop needs is copied first, since an output might alias it.
  void step_block(std::size_t first, std::size_t end, std::span<const Input> actions,
                  const Outputs& outputs);

  BatchConfig config_;
  Observer observer_;
  std::size_t look_ahead_;
  bool places_by_default_;
  std::uint64_t entropy_ = 0;
  souiller::detail::CutShort cut_short_;
  State blank_;  ///< The walls and the plug-ins, with no snake yet.
  bool plug_ins_may_fail_ = !blank_.is_built_in();
  std::vector<Slot> slots_;
  std::vector<detail::Trail> trails_;
  std::vector<std::shared_ptr<const detail::Origin>> origins_;  ///< Empty or null for `blank_`.
  std::vector<Episodes> histories_;                             ///< Empty unless the batch records.
  souiller::detail::ThreadPool pool_;
};

}  // namespace souiller::snake
