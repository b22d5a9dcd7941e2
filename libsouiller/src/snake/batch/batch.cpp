#include "souiller/snake/batch/batch.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "basics/prefetch.hpp"
#include "snake/batch/checks.hpp"
#include "snake/rules/begin.hpp"
#include "snake/rules/tick_undo.hpp"
#include "souiller/snake/pilots/pilot.hpp"

namespace souiller::snake {
namespace {

constexpr std::size_t block = 32;

/// How many slots ahead to fetch memory: none if the batch fits a core's cache.
std::size_t look_ahead(const BatchConfig& config, const Observer& observer) {
  constexpr std::size_t slot_bytes = 512;
  const bool fits_cache = config.size * (slot_bytes + observer.bytes()) < (3U << 19);
  return fits_cache || observer.kind() != Observation::planes || observer.bytes() > (16U << 10)
             ? 0
             : 1 + 2048 / observer.bytes();
}

/// An agent must choose an action, so a mask that allows none is made to allow all.
void allow_all_where_none(std::span<std::array<std::int8_t, 4>> masks) {
  for (auto& mask : masks) {
    const auto bytes = std::bit_cast<std::uint32_t>(mask);
    mask = std::bit_cast<std::array<std::int8_t, 4>>(bytes == 0 ? 0x01010101U : bytes);
  }
}

/// As `advance`, but it leaves the state as it was if a plug-in fails.
SOUILLER_DETAIL_NOINLINE void advance_or_stay(State& state, Input action) {
  detail::TickUndo undo{detail::Access::game(state), action};
  if (detail::tick(detail::Access::game(state), action)) {
    Generator rng = state.rng();
    const std::optional<Cell> cell = state.placement()(state.position(), rng);
    if (cell) detail::put_food(state, cell, "the placement");
    detail::Access::rng(state) = std::move(rng);
  }
  undo.keep();
}

/// A large batch outgrows the core's cache, and the processor can't guess where a board lies.
void prefetch_head(const Position& position) {
  const detail::Game& game = detail::Access::game(position);
  souiller::detail::prefetch(game.board.squares() + game.head.index(), 1);
}

State blank_state(const Rules& rules, const Generator& rng,
                  const std::optional<Placement>& placement) {
  const Position walls = detail::Access::position(detail::Game{rules});
  return {walls, rng, placement ? *placement : detail::default_placement(walls)};
}

}  // namespace

Batch::Batch(BatchConfig settings, const Generator& rng, const std::optional<Placement>& placement)
    : config_(detail::checked(std::move(settings), sizeof(Slot))),
      observer_(config_.rules, config_.observation, config_.window),
      look_ahead_(look_ahead(config_, observer_)),
      places_by_default_(!placement),
      blank_(blank_state(config_.rules, rng, placement)),
      slots_(config_.size, Slot{blank_}),
      trails_(config_.observation == Observation::planes ? size() : 0),
      pool_(config_.threads) {
  for (std::size_t index = 0; index < size(); ++index) reset(index, index);
  for (std::size_t index = 0; config_.record && index < size(); ++index) {
    histories_.push_back({Episode{slots_[index].state}, std::nullopt});
  }
}

const Batch::Slot& Batch::slot(std::size_t index) const {
  souiller::detail::check_slot(size(), index);
  return slots_[index];
}

Replay Batch::episode(std::size_t index, bool previous) const {
  souiller::detail::check_slot(size(), index);
  if (histories_.empty()) {
    throw Error("no episodes are kept, since `record` was not set when the games were made");
  }
  const auto& [current, before] = histories_[index];
  if (previous && !before) throw Error("this slot has had no episode before the present one");
  const Episode& found = previous ? *before : current;
  if (found.inputs.size() > engine::max_saved_turns) {
    throw Error("the episode has more than " + std::to_string(engine::max_saved_turns) +
                " steps, which is the most that a replay holds");
  }
  return record(found.first, found.inputs);
}

void Batch::set_state(std::size_t index, State state) {
  const Slot& old = slot(index);
  const bool is_edit =
      state.tick() == old.state.tick() && patience(state.rules()) == patience(old.state.rules());
  Slot next{std::move(state), old.seed_stream, old.steps, old.finished, old.step_limit};
  souiller::detail::go_on(next, is_edit, old.step_limit);
  if (!is_edit) next.step_limit = step_limit(next.state, next.steps);
  set_slot(index, std::move(next));
}

void Batch::set_rules(const Rules& rules, std::span<const std::size_t> slots) {
  set_origin(detail::Origin{rules}, slots);
}

void Batch::set_start_positions(std::vector<Position> positions,
                                std::span<const std::size_t> slots) {
  set_origin(detail::Origin{std::move(positions)}, slots);
}

void Batch::reset(std::size_t index, std::optional<std::uint64_t> seed) {
  souiller::detail::check_slot(size(), index);
  if (seed) {
    start_episode(index, *seed, *seed);
  } else {
    start_next_episode(index);
  }
  cut_short_.set(size(), index, false);
}

void Batch::observe(const ObservationBuffers& buffers) const {
  detail::check_buffers(config_, observer_, buffers);
  for (std::size_t first = 0; first < size(); first += block) {
    show(first, (std::min)(first + block, size()), buffers);
  }
}

void Batch::step(std::span<const Input> actions, const Outputs& outputs) {
  detail::check_step(config_, observer_, actions, outputs);
  souiller::detail::require_running(slots_, config_.autoreset, cut_short_);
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

std::int64_t Batch::step_limit(const Position& position, std::int64_t steps) const {
  const std::int64_t given = config_.max_episode_steps;
  return given != 0 ? given : steps + patience(position.rules());
}

void Batch::set_origin(detail::Origin origin, std::span<const std::size_t> slots) {
  detail::check_origin(config_, origin, slots, sizeof(Slot));
  const auto shared = std::make_shared<const detail::Origin>(std::move(origin));
  origins_.resize(size());
  for (const std::size_t index : slots) origins_[index] = shared;
}

void Batch::set_slot(std::size_t index, Slot restored) {
  souiller::detail::check_slot(size(), index);
  detail::check_board(config_, restored.state);
  plug_ins_may_fail_ = plug_ins_may_fail_ || !restored.state.is_built_in();
  slots_[index] = std::move(restored);
  cut_short_.set(size(), index, false);
  if (!trails_.empty()) trails_[index].forget();
  begin_history(index);
}

void Batch::begin_history(std::size_t index) {
  if (histories_.empty()) return;
  Episodes& history = histories_[index];
  Episode ended = std::exchange(history.current, Episode{slots_[index].state});
  if (!ended.inputs.empty()) history.previous = std::move(ended);
}

void Batch::start_game(State& state, const detail::Origin* origin, std::uint64_t seed) const {
  if (origin == nullptr) {
    state = blank_;  // Into the memory that it has.
  } else {
    const Position& first = origin->position(seed);
    state = {first, {}, places_by_default_ ? detail::default_placement(first) : blank_.placement()};
  }
  detail::Access::rng(state) = blank_.rng().reseeded(seed);
  detail::begin(state);
}

SOUILLER_DETAIL_NOINLINE void Batch::start_episode(std::size_t index, std::uint64_t seed,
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

void Batch::start_next_episode(std::size_t index) {
  std::uint64_t stream = slots_[index].seed_stream + entropy_;
  const std::uint64_t seed = souiller::detail::next_seed(stream);
  start_episode(index, seed, stream);
}

SOUILLER_DETAIL_NOINLINE void Batch::show(std::size_t first, std::size_t last,
                                          const ObservationBuffers& buffers,
                                          std::span<detail::Trail> trails) const {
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
  allow_all_where_none(masks);
  detail::ObserverAccess::observe_all(
      observer_, {positions.data(), count}, out,
      {trails, fetches ? out.data() + look_ahead_ * bytes : nullptr});
}

SOUILLER_DETAIL_INLINE double Batch::play_tick(Slot& slot, Input action, bool may_fail) const {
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

SOUILLER_DETAIL_NOINLINE void Batch::record_input(std::size_t index, Input action) {
  std::vector<Input>& inputs = histories_[index].current.inputs;
  // One input past the limit marks the episode as too long.
  if (inputs.size() <= engine::max_saved_turns) inputs.push_back(action);
}

SOUILLER_DETAIL_FLATTEN void Batch::step_block(std::size_t first, std::size_t end,
                                               std::span<const Input> actions,
                                               const Outputs& outputs) {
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
        slots[index], config_.autoreset, slots[index].step_limit, play,
        [&] { show(index, index + 1, outputs.final); }, [&] { start_next_episode(index); });
    rewards[index] = reward;
    terminated[index] = static_cast<std::uint8_t>(ending.terminated);
    truncated[index] = static_cast<std::uint8_t>(ending.truncated);
  }
  show(first, last, outputs.now, std::span{trails_}.subspan(trails_.empty() ? 0 : first));
}

}  // namespace souiller::snake
