#include "souiller/tiles/play/editor.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "basics/range.hpp"
#include "basics/text/encoding.hpp"
#include "souiller/text.hpp"
#include "souiller/tiles/rules/deal.hpp"
#include "tiles/rules/shape.hpp"

namespace souiller::tiles {
namespace {

using detail::in_quotes;
using detail::lies_before;
using detail::require_range;
using Drafts = std::vector<std::shared_ptr<const Draft>>;

bool same_drafts(const Drafts& a, const Drafts& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const auto& one, const auto& other) {
    return one == other || *one == *other;
  });
}

void require_on_grid(Cell corner) {
  require_range("x", corner.x, 0, max_coordinate);
  require_range("y", corner.y, 0, max_coordinate);
}

/// Whether it is `wanted`, or that with a number after it.
bool is_numbered_form(std::string_view name, std::string_view wanted) {
  if (!name.starts_with(wanted)) return false;
  name.remove_prefix(wanted.size());
  return name.empty() ||
         (name[0] == ' ' && name.find_first_not_of("0123456789", 1) == std::string_view::npos);
}

/// Gives out names that all differ, in about constant time each.
class UniqueNames {
 public:
  /// `wanted`, or else that with the lowest number after it that is free.
  std::string take(const std::string& wanted) {
    if (!wanted.empty() && taken_.insert(wanted).second) return wanted;
    constexpr std::size_t with_room_for_a_number = 180;
    const std::string stem = wanted.empty() ? "layout" : plain_text(wanted, with_room_for_a_number);
    std::string name = stem;
    int& last = last_numbers_.try_emplace(stem, 1).first->second;
    while (!taken_.insert(name).second) name = stem + ' ' + std::to_string(++last);
    return name;
  }

 private:
  std::set<std::string> taken_;
  std::map<std::string, int> last_numbers_;
};

Drafts with_unique_names(std::vector<Draft> drafts) {
  if (drafts.empty()) throw Error("an editor needs at least one layout");
  UniqueNames names;
  Drafts named;
  for (Draft& draft : drafts) {
    draft.name = names.take(draft.name);
    named.push_back(std::make_shared<const Draft>(std::move(draft)));
  }
  return named;
}

/// Sorts its tiles, and checks that editing could have made it.
void sort_and_check(Draft& draft) {
  draft.name = plain_text(draft.name);
  std::vector<TilePosition>& tiles = draft.positions;
  require_range("the number of tiles needed", draft.tiles_needed, 2, max_tiles);
  require_range("the number of tiles", std::ssize(tiles), 0, max_tiles);
  std::sort(tiles.begin(), tiles.end(), lies_before);
  for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
    const std::optional<Error> error = detail::check_position(tiles, tile);
    if (error) throw Error(in_quotes(draft.name) + ": " + error->what());
  }
}

}  // namespace

Draft draft_of(const Layout& layout) {
  Draft draft{layout.name(), layout.positions(), layout.tile_count()};
  std::sort(draft.positions.begin(), draft.positions.end(), lies_before);
  return draft;
}

std::optional<Error> check_draft(const Draft& draft) {
  const std::size_t count = draft.positions.size();
  if (count != detail::at(draft.tiles_needed)) {
    return Error(in_quotes(draft.name) + " has " + std::to_string(count) +
                 (count == 1 ? " tile" : " tiles") + "; it needs exactly " +
                 std::to_string(draft.tiles_needed));
  }
  std::optional<Error> error = check_positions(draft.positions);
  if (!error) error = check_solvable(Layout{draft.name, draft.positions});
  if (!error) return std::nullopt;
  return Error(in_quotes(draft.name) + ": " + error->what());
}

Editor::Editor(const std::vector<Layout>& layouts, std::string_view default_name) {
  std::vector<Draft> drafts;
  std::transform(layouts.begin(), layouts.end(), std::back_inserter(drafts), draft_of);
  now_.drafts = with_unique_names(std::move(drafts));
  now_.current = find(default_name).value_or(0);
  mark_saved();
}

void Editor::mark_saved() { saved_ = now_; }

const Draft& Editor::at(std::size_t index) const {
  require_range("the layout's index", static_cast<std::int64_t>(index), 0,
                std::ssize(now_.drafts) - 1);
  return *now_.drafts[index];
}

std::optional<std::size_t> Editor::find(std::string_view name) const {
  for (std::size_t index = 0; index < size(); ++index) {
    if (at(index).name == name) return index;
  }
  return std::nullopt;
}

const std::string& Editor::default_name() const { return saved_.drafts[saved_.current]->name; }

void Editor::select(std::size_t index) {
  static_cast<void>(at(index));
  now_.current = index;
}

TilePosition Editor::landing(Cell corner) const {
  require_on_grid(corner);
  const std::vector<TilePosition>& positions = current().positions;
  TilePosition tile{corner.x, corner.y, 0};
  for (const TilePosition other : positions) {  // From the lowest level up.
    if (other.level == tile.level && overlap(other, tile)) ++tile.level;
  }
  return tile;
}

std::optional<int> Editor::top_tile(Cell corner) const {
  require_on_grid(corner);
  const std::vector<TilePosition>& positions = current().positions;
  const auto rank = [corner](TilePosition tile) {
    return std::tuple{overlap(tile, {corner.x, corner.y}), tile.level,
                      -std::abs(tile.x - corner.x) - std::abs(tile.y - corner.y)};
  };
  const auto top = std::max_element(positions.begin(), positions.end(),
                                    [&](auto a, auto b) { return rank(a) < rank(b); });
  if (top == positions.end() || !overlap(*top, {corner.x, corner.y})) return std::nullopt;
  return static_cast<int>(top - positions.begin());
}

void Editor::add_tile(Cell corner) {
  Draft draft = current();
  if (draft.positions.size() == max_tiles) {
    throw Error("a layout can have at most " + std::to_string(max_tiles) + " tiles");
  }
  const TilePosition tile = landing(corner);
  require_range("the level", tile.level, 0, max_level);
  draft.positions.insert(
      std::upper_bound(draft.positions.begin(), draft.positions.end(), tile, lies_before), tile);
  replace_current(std::move(draft));
}

void Editor::delete_tile(int tile) {
  Draft draft = current();
  if (draft.positions.empty()) throw Error("the layout has no tile to delete");
  require_range("the tile", tile, 0, static_cast<int>(draft.positions.size()) - 1);
  draft.positions.erase(draft.positions.begin() + tile);
  replace_current(std::move(draft));
}

void Editor::delete_all_tiles() { replace_current({current().name, {}, current().tiles_needed}); }

void Editor::rename(std::string_view name) {
  if (plain_text(name) == current().name) return;
  replace_current({checked_name(name), current().positions, current().tiles_needed});
}

void Editor::insert_layout(std::string_view name) {
  Draft draft{checked_name(name)};
  begin_change();
  insert(std::move(draft), now_.current);
}

void Editor::delete_layout() {
  if (size() == 1) throw Error("the only layout cannot be deleted");
  begin_change();
  now_.drafts.erase(now_.drafts.begin() + static_cast<std::ptrdiff_t>(now_.current));
  now_.current = std::min(now_.current, size() - 1);
}

void Editor::import_layout(const Layout& layout) {
  Draft draft = draft_of(layout);
  for (std::size_t index = 0; index < size(); ++index) {
    // An earlier import may have had to give it a number.
    if (is_numbered_form(at(index).name, draft.name) && at(index).positions == draft.positions) {
      return select(index);
    }
  }
  begin_change();
  now_.current = size();
  insert(std::move(draft), size());
}

bool Editor::has_all(const std::vector<Layout>& built_in) const {
  return std::all_of(built_in.begin(), built_in.end(), [this](const Layout& layout) {
    const std::optional<std::size_t> index = find(layout.name());
    return index && at(*index) == draft_of(layout);
  });
}

void Editor::restore(const std::vector<Layout>& built_in) {
  if (has_all(built_in)) return;
  begin_change();
  const std::string name = current().name;
  std::size_t next_place = 0;
  for (const Layout& layout : built_in) {
    const std::optional<std::size_t> index = find(layout.name());
    if (index) {
      now_.drafts[*index] = std::make_shared<const Draft>(draft_of(layout));
    } else {
      insert(draft_of(layout), next_place);
    }
    next_place = index.value_or(next_place) + 1;
  }
  now_.current = find(name).value_or(0);
}

void Editor::replace_all(std::vector<Draft> drafts) {
  std::for_each(drafts.begin(), drafts.end(), sort_and_check);
  List next{with_unique_names(std::move(drafts))};
  begin_change();
  now_ = std::move(next);
}

bool Editor::undo() {
  if (earlier_.empty()) return false;
  // So that `redo` shows the layout that it changes, even if another was selected since.
  if (size() == earlier_.back().drafts.size()) now_.current = earlier_.back().current;
  later_.push_back(std::exchange(now_, std::move(earlier_.back())));
  earlier_.pop_back();
  return true;
}

bool Editor::redo() {
  if (later_.empty()) return false;
  earlier_.push_back(std::exchange(now_, std::move(later_.back())));
  later_.pop_back();
  return true;
}

void Editor::merge_changes() {
  if (earlier_.size() > 1) earlier_.pop_back();
}

bool Editor::has_unsaved_changes() const { return !same_drafts(now_.drafts, saved_.drafts); }

void Editor::discard_changes() {
  if (!has_unsaved_changes()) return;
  begin_change();
  const std::string name = current().name;
  now_ = saved_;
  now_.current = find(name).value_or(now_.current);
}

std::optional<std::size_t> Editor::first_unfinished() const {
  if (check_draft(current())) return now_.current;
  for (std::size_t index = 0; index < size(); ++index) {
    if (check_draft(at(index))) return index;
  }
  return std::nullopt;
}

std::vector<Layout> Editor::layouts_to_save() const {
  if (const auto unfinished = first_unfinished()) detail::require(check_draft(at(*unfinished)));
  std::vector<Layout> all;
  for (const auto& draft : now_.drafts) all.emplace_back(draft->name, draft->positions);
  return all;
}

std::string Editor::checked_name(std::string_view name) const {
  std::string plain = plain_text(name);
  if (plain.empty()) throw Error("a layout needs a name");
  if (find(plain)) throw Error("there is a layout called " + in_quotes(plain) + " already");
  return plain;
}

void Editor::begin_change() {
  earlier_.push_back(now_);
  later_.clear();
}

void Editor::insert(Draft draft, std::size_t index) {
  UniqueNames names;
  for (const auto& other : now_.drafts) names.take(other->name);
  draft.name = names.take(draft.name);
  now_.drafts.insert(now_.drafts.begin() + static_cast<std::ptrdiff_t>(index),
                     std::make_shared<const Draft>(std::move(draft)));
}

void Editor::replace_current(Draft draft) {
  if (draft == current()) return;
  begin_change();
  now_.drafts[now_.current] = std::make_shared<const Draft>(std::move(draft));
}

}  // namespace souiller::tiles
