#include "souiller/snake/batch/batch.hpp"

#include <bit>
#include <string>
#include <utility>

#include "basics/prefetch.hpp"
#include "snake/rules/begin.hpp"
#include "snake/rules/messages.hpp"
#include "souiller/snake/rules/start.hpp"

namespace souiller::snake {
namespace {

/// How many slots ahead to fetch the memory of planes: none if the batch fits a core's cache.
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
    const std::uint32_t all = 0x01010101U * static_cast<std::uint32_t>(bytes == 0);
    mask = std::bit_cast<std::array<std::int8_t, 4>>(bytes | all);
  }
}

/// As `advance`, but it takes the tick back if a plug-in fails. That takes constant time, where a
/// copy of a large board would take milliseconds.
SOUILLER_DETAIL_NOINLINE void advance_or_stay(State& state, Input action) {
  detail::Game& game = detail::Access::game(state);
  detail::Board& board = game.board;
  auto fields = std::tie(game.head, game.heading, game.tail, game.tick, game.events, game.time_left,
                         game.food, game.length, game.meals, game.growth_owed, game.droppings_owed);
  const auto old_fields = std::apply([](auto... each) { return std::tuple{each...}; }, fields);
  const auto saved = [&](int index) { return std::pair{index, board.squares()[index]}; };
  const std::array old_squares{
      saved(game.head.index()), saved(game.tail),
      saved(board.move(game.head, steer(game.heading, action)).to.index())};
  if (!detail::tick(game, action)) return;
  Generator old_rng = state.rng();
  try {
    detail::ask_placement(state);
  } catch (...) {
    rng_of(state) = std::move(old_rng);
    fields = old_fields;
    for (const auto& [index, square] : old_squares) {
      if (!board.free_cells().contains(index)) board.release(index);
      if (square.content() != Content::empty) board.take(index, square);
    }
    throw;
  }
}

/// The walls alone, with no snake yet. Raises what `check_start` finds.
Position walls_of(const Rules& rules) {
  detail::require(check_start(rules));
  return detail::Access::position(detail::Game{rules});
}

State with_plug_ins(const Position& position, const BatchConfig& config) {
  return {position, config.rng,
          config.placement ? *config.placement : detail::default_placement(position)};
}

void begin_with_seed(State& state, std::uint64_t seed) {
  rng_of(state) = state.rng().reseeded(seed);
  detail::begin(state);
}

}  // namespace

Task::Task(BatchConfig settings)
    : engine::Task<State, BatchConfig>(std::move(settings)),
      observer_(config.rules, config.observation, config.window),
      blank_(with_plug_ins(walls_of(config.rules), config)),
      look_ahead_(look_ahead(config, observer_)) {}

State Task::start(std::uint64_t seed) const {
  State state = blank_;
  begin_with_seed(state, seed);
  return state;
}

void Task::restart(State& state, std::size_t slot, std::uint64_t seed) const {
  engine::change_atomically(state, plug_ins_may_fail_, [&](State& fresh) {
    if (starts_.empty() || !starts_[slot]) {
      fresh = blank_;  // Into the memory that it has.
    } else {
      Pcg32 rng{seed, /*stream=*/1};  // Not the game's own, or the choice would tell the food.
      fresh = with_plug_ins((*starts_[slot])[uniform_below(rng, starts_[slot]->size())], config);
    }
    begin_with_seed(fresh, seed);
  });
}

void Task::play(State& state, std::size_t /*slot*/, std::span<const Input> actions,
                std::span<double> rewards) const {
  double reward = 0;
  if (!state.over()) {
    plug_ins_may_fail_ ? advance_or_stay(state, actions[0]) : snake::advance(state, actions[0]);
    const auto& [meal, death, win, tick] = config.rewards;
    reward = tick;
    if (state.events().ate) reward += meal;
    if (state.events().ended) reward += state.status() == Status::won ? win : death;
  }
  rewards[0] = reward;
}

void Task::observe(std::span<const State* const> states, std::size_t first_slot,
                   const Buffers& out) {
  // One slot alone is a final observation, whose memory is seldom written.
  if (states.size() == 1 && look_ahead_ > 0)
    detail::prefetch(out.observations.data(), observer_.bytes());
  std::array<const Position*, 32> block;
  const std::span positions{block.data(), states.size()};
  std::int64_t* const scores = out.scores.data();
  std::int64_t* const statuses = out.statuses.data();
  for (std::size_t at = 0; at < states.size(); ++at) {
    positions[at] = states[at];
    scores[at] = states[at]->score();
    statuses[at] = static_cast<std::int64_t>(states[at]->status());
  }
  detail::write_action_masks(positions, out.action_masks);
  allow_all_where_none(out.action_masks);
  const bool fetches = look_ahead_ > 0 && states.size() > 1 &&
                       first_slot + states.size() + look_ahead_ <= config.size;
  detail::ObserverAccess::observe_all(
      observer_, positions, out.observations,
      {std::span{trails_}.subspan(trails_.empty() ? 0 : first_slot),
       fetches ? out.observations.data() + look_ahead_ * observer_.bytes() : nullptr});
}

void Task::check_state(const Position& position) const {
  const Rules& given = position.rules();
  const bool fits = given.width == config.rules.width && given.height == config.rules.height;
  if (fits || config.observation == Observation::window) return;
  detail::fail("the board is " + detail::size_text(given.width, given.height) + "; it must be " +
               detail::size_text(config.rules.width, config.rules.height) +
               ", unless the observation is window");
}

bool Task::is_edit(const State& old, const State& state) {
  return state.tick() == old.tick() && patience(state) == patience(old);
}

void Task::make_slots() {
  trails_.resize(config.observation == Observation::planes ? config.size : 0);
}

void Task::on_new_state(const State& state, std::size_t slot) {
  if (!plug_ins_may_fail_ && !state.is_built_in()) plug_ins_may_fail_ = true;
  if (!trails_.empty()) trails_[slot].forget();
}

/// The processor can't guess where a board lies.
void Task::prefetch(const State& state) {
  const detail::Game& game = detail::Access::game(state);
  detail::prefetch(game.board.squares() + game.head.index(), 1);
}

void Task::set_starts(std::vector<Position> starts, std::span<const std::size_t> slots) {
  for (const std::size_t slot : slots) engine::detail::check_slot(config.size, slot);
  for (const Position& start : starts) {
    check_state(start);
    const std::uint64_t bytes = (config.record ? 3 : 1) * engine::detail::heap_bytes(start);
    engine::detail::check_memory("a batch", slots.size(), bytes, config.memory_limit);
  }
  const auto shared = std::make_shared<const std::vector<Position>>(std::move(starts));
  starts_.resize(config.size);
  for (const std::size_t slot : slots) starts_[slot] = shared;
}

void Batch::set_rules(const Rules& rules, std::span<const std::size_t> slots) {
  task_.set_starts({walls_of(rules)}, slots);
}

void Batch::set_start_positions(std::vector<Position> positions,
                                std::span<const std::size_t> slots) {
  if (positions.empty()) detail::fail("there are no start positions; give one or more");
  for (std::size_t at = 0; at < positions.size(); ++at) {
    if (!positions[at].over()) continue;
    detail::fail("the game of start position " + std::to_string(at) + " is over");
  }
  task_.set_starts(std::move(positions), slots);
}

}  // namespace souiller::snake

template class souiller::engine::Batch<souiller::snake::Task>;
