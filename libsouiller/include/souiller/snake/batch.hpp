#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "souiller/detail/batch.hpp"
#include "souiller/detail/inlining.hpp"
#include "souiller/detail/prefetch.hpp"
#include "souiller/detail/thread_pool.hpp"
#include "souiller/snake/batch_outputs.hpp"
#include "souiller/snake/detail/observe_all.hpp"
#include "souiller/snake/detail/origin.hpp"
#include "souiller/snake/detail/tick_undo.hpp"
#include "souiller/snake/pilot.hpp"
#include "souiller/snake/replay.hpp"
#include "souiller/snake/start.hpp"

#pragma push_macro("Status")  // Xlib defines it.
#undef Status

namespace souiller::snake {

namespace detail {

/// How many slots ahead to fetch memory: none if the batch fits a core's cache.
std::size_t look_ahead(const BatchConfig& config, const Observer& observer);

/// The memory of a slot, with its board and two sets of its outputs.
std::uint64_t bytes_a_slot(const BatchConfig& config, std::size_t slot_bytes);

/// An agent must choose an action, so a mask that allows none is made to allow all.
void allow_all_where_none(std::span<std::array<std::int8_t, 4>> masks);

// Each raises an Error that names what is wrong.
BatchConfig checked(BatchConfig config, std::size_t slot_bytes);
void check_board(const BatchConfig& config, const Position& position);
void check_origin(const BatchConfig& config, const Origin& origin,
                  std::span<const std::size_t> slots, std::size_t slot_bytes);
void check_buffers(const BatchConfig& config, const Observer& observer,
                   const ObservationBuffers& buffers);
void check_step(const BatchConfig& config, const Observer& observer, std::span<const Input> actions,
                const Outputs& outputs);
[[noreturn]] void fail_no_episode(const BatchConfig& config);
[[noreturn]] void fail_long_episode();

}  // namespace detail

/// One of a batch's games, with all that decides its later episodes.
template <class AnyState>
struct BasicSlot {
  AnyState state;                 ///< The game as it stands now.
  std::uint64_t seed_stream = 0;  ///< The state of the SplitMix64 that seeds later episodes.
  std::int64_t steps = 0;         ///< In this episode.
  bool finished = false;          ///< The episode has ended, and waits for its reset.
  std::int64_t step_limit = -1;   ///< The step that truncates the episode, or -1 for none.
};

/// An episode as far as it has come: the arguments of `record`.
template <class AnyState>
struct BasicEpisode {
  AnyState first;               ///< The state that it began with.
  std::vector<Input> inputs{};  ///< At most `Replay::max_ticks`.
};

/// Many games, stepped together for agents that learn. Slot i starts as `start(rules, i)`.
/// A batch is a value, and no slot has any effect on another.
template <RandomEngine Rng, PlacementFor<Rng> Place>
class BasicBatch {
 public:
  using State = BasicState<Rng, Place>;  ///< The type of each slot's game.
  using Slot = BasicSlot<State>;         ///< What `slot` gives.
  using Episode = BasicEpisode<State>;   ///< What `episode` gives.

  /// Each episode gets this placement, and a freshly seeded generator of this kind.
  BasicBatch(BatchConfig settings, Rng rng, Place place)
      : BasicBatch(std::move(settings), std::move(rng), std::move(place), false) {}

  /// The same, with the `default_placement` of each episode's rules.
  explicit BasicBatch(BatchConfig settings, Rng rng = {})
      : BasicBatch(std::move(settings), std::move(rng), Place{}, true) {}

  /// The number of slots.
  [[nodiscard]] std::size_t size() const { return slots_.size(); }
  /// The settings that the batch was made with.
  [[nodiscard]] const BatchConfig& config() const { return config_; }
  /// What writes the observations. It gives their shape and size.
  [[nodiscard]] const Observer& observer() const { return observer_; }

  /// One slot. An index past the last is an Error.
  [[nodiscard]] const Slot& slot(std::size_t index) const {
    souiller::detail::check_slot(size(), index);
    return slots_[index];
  }

  /// With `BatchConfig::record`: a slot's episode since it began or its state was set, or the one
  /// before that, which is where an episode is once it has been reset. Raises an Error if that
  /// episode has more steps than a replay can hold.
  [[nodiscard]] const Episode& episode(std::size_t index, bool previous = false) const {
    souiller::detail::check_slot(size(), index);
    if (histories_.empty() || (previous && !histories_[index].previous)) {
      detail::fail_no_episode(config_);
    }
    const Episode& found = previous ? *histories_[index].previous : histories_[index].current;
    if (found.inputs.size() > Replay::max_ticks) detail::fail_long_episode();
    return found;
  }

  // Boards must have this batch's size, unless the observation is `window`.

  /// Lets a slot go on from `state`. If its episode had ended, this begins a new one. But an edit,
  /// which is a state of the same tick and size, stays in its episode, and so never undoes a
  /// truncation. The slot's later episodes begin as they would have: `set_rules` changes those.
  void set_state(std::size_t index, State state) {
    const Slot& old = slot(index);
    const bool is_edit =
        state.tick() == old.state.tick() && patience(state.rules()) == patience(old.state.rules());
    Slot next{std::move(state), old.seed_stream, old.steps, old.finished, old.step_limit};
    souiller::detail::go_on(next, is_edit, old.step_limit);
    if (!is_edit) next.step_limit = step_limit(next.state, next.steps);
    set_slot(index, std::move(next));
  }

  /// From their next reset on, these slots play under these rules.
  void set_rules(const Rules& rules, std::span<const std::size_t> slots) {
    set_origin(detail::Origin{rules}, slots);
  }

  /// From their next reset on, these slots begin each episode as `resume(position, seed)`. The seed
  /// also chooses the position.
  void set_start_positions(std::vector<Position> positions, std::span<const std::size_t> slots) {
    set_origin(detail::Origin{std::move(positions)}, slots);
  }

  /// Starts an episode: `start(rules, seed)`, or without a seed the next of the slot's own stream.
  void reset(std::size_t index, std::optional<std::uint64_t> seed = std::nullopt) {
    souiller::detail::check_slot(size(), index);
    if (seed) {
      start_episode(index, *seed, *seed);
    } else {
      start_next_episode(index);
    }
    cut_short_.set(size(), index, false);
  }

  /// Writes what every slot shows now.
  void observe(const ObservationBuffers& buffers) const {
    detail::check_buffers(config_, observer_, buffers);
    for (std::size_t first = 0; first < size(); first += block) {
      show(first, (std::min)(first + block, size()), buffers);
    }
  }

  /// One tick in every slot. Bad arguments raise an Error before any slot has moved. If a plug-in
  /// of your own fails, each slot has made all of its move or none, and the batch refuses to step
  /// until every slot has been reset or set.
  void step(std::span<const Input> actions, const Outputs& outputs) {
    detail::check_step(config_, observer_, actions, outputs);
    souiller::detail::require_running(slots_, autoreset(), cut_short_);
    // About five microseconds of work.
    const std::size_t grain =
        (std::max<std::size_t>)(1, (std::size_t{1} << 17) / (1024 + observer_.bytes()));
    cut_short_.begin_step();
    pool_.run(size(), grain, [&](std::size_t begin, std::size_t end) {
      for (std::size_t first = begin; first < end; first += block) {
        step_block(first, end, actions, outputs);
      }
    });
    cut_short_.end_step();
  }

 private:
  friend souiller::detail::BatchAccess;

  static constexpr std::size_t block = 32;

  struct History {
    Episode current;
    std::optional<Episode> previous;
  };

  BasicBatch(BatchConfig settings, Rng rng, Place place, bool places_by_default)
      : config_(detail::checked(std::move(settings), sizeof(Slot))),
        observer_(config_.rules, config_.observation, config_.window),
        places_by_default_(places_by_default),
        blank_(with_plug_ins(detail::Access::position(detail::Game{config_.rules}), rng, place)),
        slots_(config_.size, Slot{blank_}),
        pool_(config_.threads) {
    for (std::size_t index = 0; index < size(); ++index) reset(index, index);
    for (std::size_t index = 0; config_.record && index < size(); ++index) {
      histories_.push_back({Episode{slots_[index].state}, std::nullopt});
    }
  }

  [[nodiscard]] State with_plug_ins(const Position& position, const Rng& rng,
                                    const Place& place) const {
    if constexpr (std::constructible_from<Place, Placement>) {
      if (places_by_default_) return {position, rng, Place{detail::default_placement(position)}};
    }
    return {position, rng, place};
  }

  /// For an episode that has had so many steps, and has just begun or had a meal.
  [[nodiscard]] std::int64_t step_limit(const Position& position, std::int64_t steps) const {
    const std::int64_t given = config_.max_episode_steps;
    return given != 0 ? given : steps + patience(position.rules());
  }

  [[nodiscard]] engine::Autoreset autoreset() const {
    return static_cast<engine::Autoreset>(config_.autoreset);
  }

  template <class Visit>
  void for_each_state(Visit visit) const {
    visit(blank_);
    for (const Slot& each : slots_) visit(each.state);
    for (const History& history : histories_) {
      visit(history.current.first);
      if (history.previous) visit(history.previous->first);
    }
  }

  void set_origin(detail::Origin origin, std::span<const std::size_t> slots) {
    detail::check_origin(config_, origin, slots, sizeof(Slot));
    const auto shared = std::make_shared<const detail::Origin>(std::move(origin));
    origins_.resize(size());
    for (const std::size_t index : slots) origins_[index] = shared;
  }

  /// Puts back a slot exactly.
  void set_slot(std::size_t index, Slot restored) {
    souiller::detail::check_slot(size(), index);
    detail::check_board(config_, restored.state);
    slots_[index] = std::move(restored);
    cut_short_.set(size(), index, false);
    if (!trails_.empty()) trails_[index].forget();
    begin_history(index);
  }

  void begin_history(std::size_t index) {
    if (histories_.empty()) return;
    History& history = histories_[index];
    Episode ended = std::exchange(history.current, Episode{slots_[index].state});
    if (!ended.inputs.empty()) history.previous = std::move(ended);
  }

  void start_game(State& state, const detail::Origin* origin, std::uint64_t seed) const {
    Rng rng = souiller::detail::reseeded(blank_.rng(), seed);
    if (origin == nullptr) {
      state = blank_;  // Into the memory that it has.
    } else {
      state = with_plug_ins(origin->position(seed), rng, blank_.placement());
    }
    if (state.length() == 0) detail::emerge(state, rng);
    detail::Access::rng(state) = std::move(rng);
    detail::feed(state);
  }

  SOUILLER_DETAIL_NOINLINE void start_episode(std::size_t index, std::uint64_t seed,
                                              std::uint64_t seed_stream) {
    Slot& fresh = slots_[index];
    const detail::Origin* const origin = origins_.empty() ? nullptr : origins_[index].get();
    if (plug_ins_may_fail_) {
      State state = blank_;
      start_game(state, origin, seed);
      fresh.state = std::move(state);
    } else {
      start_game(fresh.state, origin, seed);
    }
    fresh.seed_stream = seed_stream;
    fresh.steps = 0;
    fresh.finished = false;
    fresh.step_limit = step_limit(fresh.state, 0);
    if (!trails_.empty()) trails_[index].forget();
    begin_history(index);
  }

  void start_next_episode(std::size_t index) {
    std::uint64_t stream = slots_[index].seed_stream + entropy_;
    const std::uint64_t seed = souiller::detail::next_seed(stream);
    start_episode(index, seed, stream);
  }

  /// At most a block of slots.
  SOUILLER_DETAIL_NOINLINE void show(std::size_t first, std::size_t last,
                                     const ObservationBuffers& buffers,
                                     std::span<detail::Trail> trails = {}) const {
    const std::size_t count = last - first;
    const Slot* const slots = &slots_[first];
    std::int64_t* const scores = &buffers.scores[first];
    Status* const statuses = &buffers.statuses[first];
    std::array<const Position*, block> positions;
    for (std::size_t at = 0; at < count; ++at) {
      positions[at] = &slots[at].state;
      scores[at] = slots[at].state.score();
      statuses[at] = slots[at].state.status();
    }
    const std::size_t bytes = observer_.bytes();
    const std::span<std::byte> out = buffers.observations.subspan(first * bytes, count * bytes);
    const bool fetches = look_ahead_ > 0 && last + look_ahead_ <= size();
    const std::span masks = buffers.action_masks.subspan(first, count);
    detail::write_action_masks({positions.data(), count}, masks);
    detail::allow_all_where_none(masks);
    detail::ObserverAccess::observe_all(
        observer_, {positions.data(), count}, out,
        {trails, fetches ? out.data() + look_ahead_ * bytes : nullptr});
  }

  /// As `advance`, but it leaves the state as it was if a plug-in fails.
  SOUILLER_DETAIL_NOINLINE static void advance_or_stay(State& state, Input action) {
    detail::TickUndo undo{detail::Access::game(state), action};
    if (detail::tick(detail::Access::game(state), action)) {
      Rng rng = state.rng();
      const std::optional<Cell> cell = state.placement()(state.position(), rng);
      if (cell) detail::put_food(state, cell, "the placement");
      detail::Access::rng(state) = std::move(rng);
    }
    undo.keep();
  }

  /// Returns the reward.
  SOUILLER_DETAIL_INLINE double play_tick(Slot& slot, Input action, bool may_fail) const {
    State& state = slot.state;
    if (state.status() != Status::playing) return 0;
    if (may_fail) {
      advance_or_stay(state, action);
    } else {
      snake::advance(state, action);
    }
    const Rewards& rewards = config_.rewards;
    double reward = rewards.tick;
    if (state.events().ate) {
      reward += rewards.meal;
      slot.step_limit = step_limit(state, slot.steps + 1);
    }
    if (state.events().ended) reward += state.status() == Status::won ? rewards.win : rewards.death;
    return reward;
  }

  SOUILLER_DETAIL_NOINLINE void record_input(std::size_t index, Input action) {
    std::vector<Input>& inputs = histories_[index].current.inputs;
    // One input past the limit marks the episode as too long.
    if (inputs.size() <= Replay::max_ticks) inputs.push_back(action);
  }

  /// A large batch outgrows the core's cache, and the processor can't guess where a board lies.
  static void prefetch_head(const Position& position) {
    const detail::Game& game = detail::Access::game(position);
    souiller::detail::prefetch(game.board.squares() + game.head.index(), 1);
  }

  /// Steps one block of the slots up to `end`, which are all this thread's.
  /// All ticks come first: a square that was only just written can't be read as part of a vector
  /// without a stall. What the loop needs is copied first, since an output might alias it.
  SOUILLER_DETAIL_FLATTEN void step_block(std::size_t first, std::size_t end,
                                          std::span<const Input> actions, const Outputs& outputs) {
    const std::size_t last = (std::min)(first + block, end);
    Slot* const slots = slots_.data();
    const std::span rewards = outputs.rewards;
    const std::span terminated = outputs.terminated;
    const std::span truncated = outputs.truncated;
    const bool may_fail = plug_ins_may_fail_;
    const bool records = !histories_.empty();
    constexpr std::size_t ahead = 12;
    const std::size_t prefetched = size() > 1024 ? end : 0;
    for (std::size_t index = first; index < last; ++index) {
      if (index + ahead < prefetched) prefetch_head(slots[index + ahead].state);
      double reward = 0;
      const auto play = [&] {
        reward = play_tick(slots[index], actions[index], may_fail);
        if (records) record_input(index, actions[index]);
        return slots[index].state.status() != Status::playing;
      };
      const souiller::detail::Ending ending = souiller::detail::step_episode(
          slots[index], autoreset(), slots[index].step_limit, play,
          [&] { show(index, index + 1, outputs.final); }, [&] { start_next_episode(index); });
      rewards[index] = reward;
      terminated[index] = static_cast<std::uint8_t>(ending.terminated);
      truncated[index] = static_cast<std::uint8_t>(ending.truncated);
    }
    show(first, last, outputs.now, std::span{trails_}.subspan(trails_.empty() ? 0 : first));
  }

  BatchConfig config_;
  Observer observer_;
  std::size_t look_ahead_ = detail::look_ahead(config_, observer_);
  bool places_by_default_;
  bool plug_ins_may_fail_ = !std::same_as<State, snake::State>;
  std::uint64_t entropy_ = 0;
  souiller::detail::CutShort cut_short_;
  State blank_;  ///< The walls and the plug-ins, with no snake yet.
  std::vector<Slot> slots_;
  std::vector<detail::Trail> trails_ =
      std::vector<detail::Trail>(config_.observation == Observation::planes ? size() : 0);
  std::vector<std::shared_ptr<const detail::Origin>> origins_;  ///< Empty or null for `blank_`.
  std::vector<History> histories_;                              ///< Empty unless the batch records.
  souiller::detail::ThreadPool pool_;
};

/// A batch with any built-in generator and placement.
using Batch = BasicBatch<Generator, Placement>;

}  // namespace souiller::snake

#pragma pop_macro("Status")
