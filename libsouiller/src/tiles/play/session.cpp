#include "souiller/tiles/play/session.hpp"

#include <algorithm>
#include <utility>

#include "basics/range.hpp"
#include "souiller/tiles/rules/step.hpp"

namespace souiller::tiles {
namespace {

std::vector<int> free_tiles_like(const State& state, int tile) {
  std::vector<int> tiles = state.free_tiles();
  std::erase_if(tiles, [&](int other) { return state.face(other) != state.face(tile); });
  return tiles;
}

}  // namespace

Session::Session(Game game) : game_(std::move(game)) {}

Effect Session::effect_of(Click click, std::optional<int> tile) const {
  if (click == Click::left) return effect_of_left(tile);
  if (click == Click::right) return effect_of_right();
  if (!shown_set_.empty()) return Effect::end_sets;
  return selection_.empty() ? Effect::none : Effect::deselect;
}

Effect Session::effect_of_left(std::optional<int> tile) const {
  if (selection_.size() == 2) return Effect::remove;
  if (!tile || !state().is_free(*tile)) {
    if (!shown_set_.empty()) return Effect::end_sets;
    return tile && !state().is_gone(*tile) ? Effect::not_free : Effect::none;
  }
  if (selection_.empty()) return Effect::select;
  if (*tile == selection_.front()) return Effect::deselect;
  if (state().face(*tile) != state().face(selection_.front())) return Effect::select_instead;
  return two_clicks_ ? Effect::remove : Effect::select_match;
}

Effect Session::effect_of_right() const {
  if (!selection_.empty()) {
    const std::optional<int> match = next_match();
    if (!match) return Effect::no_match;
    return *match == selection_.back() ? Effect::no_other_match : Effect::select_match;
  }
  const Status status = state().status();
  if (status != Status::playing) return status == Status::won ? Effect::none : Effect::no_moves;
  return next_set().empty() ? Effect::no_more_sets : Effect::show_set;
}

Effect Session::click(Click click, std::optional<int> tile) {
  const Effect effect = effect_of(click, tile);
  switch (effect) {
    case Effect::select:
    case Effect::select_instead:
      clear();
      selection_.push_back(*tile);
      break;
    case Effect::select_match:
      select({selection_.front(), click == Click::left ? *tile : *next_match()});
      break;
    case Effect::remove:
      game_.play({selection_.front(), selection_.size() == 2 ? selection_.back() : *tile});
      clear();
      break;
    case Effect::show_set:
      shown_set_ = next_set();
      break;
    case Effect::deselect:
    case Effect::end_sets:
    case Effect::no_more_sets:
      clear();
      break;
    default:
      break;
  }
  return effect;
}

std::optional<int> Session::next_match() const {
  std::vector<int> matches = free_tiles_like(state(), selection_.front());
  std::erase(matches, selection_.front());
  if (matches.empty()) return std::nullopt;
  const auto next = std::upper_bound(matches.begin(), matches.end(), selection_.back());
  return next == matches.end() ? matches.front() : *next;
}

std::vector<int> Session::next_set() const {
  // The sets come in the order of their lowest tiles.
  for (const int tile : state().free_tiles()) {
    if (!shown_set_.empty() && tile <= shown_set_.front()) continue;
    std::vector<int> set = free_tiles_like(state(), tile);
    if (set.size() > 1 && set.front() == tile) return set;
  }
  return {};
}

void Session::select(Move move) {
  detail::require(check_move(state(), move));
  clear();
  selection_.push_back(move.first);
  selection_.push_back(move.second);
}

bool Session::undo() {
  clear();
  return game_.undo();
}

bool Session::redo() {
  clear();
  return game_.redo();
}

void Session::reshuffle() {
  game_.reshuffle();
  clear();
}

void Session::restart() {
  game_ = game_.restarted();
  uncounted_ = {};
  clear();
}

void Session::elapse(std::chrono::nanoseconds elapsed) {
  using Time = std::chrono::nanoseconds;
  uncounted_ =
      game_.add_frame_time(uncounted_ + std::clamp(elapsed, Time{0}, Time::max() - uncounted_));
}

void Session::clear() {
  selection_.clear();
  shown_set_.clear();
}

}  // namespace souiller::tiles
