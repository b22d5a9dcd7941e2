#include "souiller/tiles/batch/batch.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "souiller/random/pcg32.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "tiles/rules/access.hpp"

namespace souiller::tiles {
namespace {

/// `check_move` for the move of an action, without its message.
bool is_legal(const State& state, const std::optional<Move>& move) {
  const detail::TileSet& free = detail::Access::free(state);
  return move && free.contains(move->first) && free.contains(move->second);
}

}  // namespace

Task::Task(BatchConfig settings)
    : engine::Task<State, BatchConfig, Action>(std::move(settings)), any_deal_(start(0)) {}

State Task::start(std::uint64_t seed) const {
  return deal(config.layout, Pcg32{seed}, config.solvable);
}

std::optional<Move> Task::move(const State& state, std::span<const Action> actions) {
  const std::optional<Move> move = detail::Actions{state}.move(actions[0]);
  return is_legal(state, move) ? move : std::nullopt;
}

void Task::play(State& state, std::size_t slot, std::span<const Action> actions,
                std::span<double> rewards) {
  const std::optional<Move> move = slots_[slot].actions.move(actions[0]);
  const auto& [pair, win, stuck, illegal] = config.rewards;
  slots_[slot].was_illegal = !is_legal(state, move);
  rewards[0] = slots_[slot].was_illegal ? illegal : pair;
  if (slots_[slot].was_illegal) return;
  detail::Access::lift(state, move->first);
  detail::Access::lift(state, move->second);
  if ((win != 0 || stuck != 0) && state.over()) rewards[0] += state.tiles_left() == 0 ? win : stuck;
}

void Task::observe(std::span<const State* const> states, std::size_t first_slot,
                   const Buffers& out) {
  const std::size_t bytes = out.observations.size() / states.size();
  const std::size_t actions = detail::at(action_count());
  for (std::size_t at = 0; at < states.size(); ++at) {
    const State& state = *states[at];
    Slot& slot = slots_[first_slot + at];
    detail::write_observation(state, out.observations.subspan(at * bytes, bytes));
    const std::span<std::int8_t> mask = out.action_masks.subspan(at * actions, actions);
    const bool has_move = slot.actions.write_mask(state, mask);
    // An agent must choose an action.
    if (!has_move) std::fill(mask.begin(), mask.end(), std::int8_t{1});
    out.illegal[at] = std::exchange(slot.was_illegal, false);
    out.statuses[at] = static_cast<std::int64_t>(has_move ? Status::playing : state.status());
    out.tiles_left[at] = state.tiles_left();
  }
}

void Task::check_actions(const State& state, std::size_t slot,
                         std::span<const Action> actions) const {
  const std::optional<Move> move = slots_[slot].actions.move(actions[0]);
  if (is_legal(state, move) || state.over()) return;
  throw Error("action " + std::to_string(actions[0]) + " is illegal" +
              (config.size == 1 ? "" : " in slot " + std::to_string(slot)) + ": " +
              (move ? check_move(state, *move)->what() : "its face has no such pair of tiles"));
}

void Task::check_state(const State& state) const {
  const auto shape_of = [](const Layout& layout, int actions) {
    return std::to_string(layout.tile_count()) + " tiles and faces up to " +
           std::to_string(actions / detail::pairs_per_face - 1);
  };
  const std::string given = shape_of(state.layout(), detail::Actions{state}.count());
  const std::string needed = shape_of(config.layout, action_count());
  if (given != needed) throw Error("the state has " + given + "; it must have " + needed);
}

bool Task::is_edit(const State& old, const State& state) {
  // A full board with other faces is a new deal.
  const int left = state.tiles_left();
  return state == old || (left == old.tiles_left() && left < state.layout().tile_count());
}

/// The stream is the counter of a Pcg32.
std::uint64_t Task::seed_stream(std::uint64_t seed) { return Pcg32{seed}.words()[0]; }

std::uint64_t Task::next_seed(std::uint64_t& stream) {
  Pcg32 seeds = Pcg32::from_words({stream, Pcg32{}.words()[1]});
  const std::uint64_t high = uniform_below(seeds, 1U << 31);
  const std::uint64_t seed = high << 31 | uniform_below(seeds, 1U << 31);
  stream = seeds.words()[0];
  return seed;
}

}  // namespace souiller::tiles

template class souiller::engine::Batch<souiller::tiles::Task>;
