#include "common/tiles/unfinished.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include <nlohmann/json.hpp>

#include "common/storage/json.hpp"
#include "souiller/tiles/save.hpp"

namespace common {
namespace {

constexpr std::string_view unfinished_tiles_kind = "souiller tiles-unfinished";

Edits::Change read_change(const Json& json) {
  json.allow_keys({"index", "name", "tiles_needed", "tiles"});
  constexpr int any = std::numeric_limits<int>::max();  // The editor checks the ranges.
  tiles::Draft draft{
      souiller::plain_text(json.at("name").text()), {}, json.at("tiles_needed").integer(0, any)};
  for (const Json& tile : json.at("tiles").items()) {
    const std::vector<Json>& place = tile.items();
    if (place.size() != 3) tile.fail("a tile is its x, its y and its level");
    draft.positions.push_back(
        {place[0].integer(0, any), place[1].integer(0, any), place[2].integer(0, any)});
  }
  return {static_cast<std::size_t>(json.at("index").integer(0, any)), draft};
}

JsonOut write_change(const Edits::Change& change) {
  JsonOut places = JsonOut::array();
  for (const auto [x, y, level] : change.draft.positions) places.push_back({x, y, level});
  return {{"index", change.index},
          {"name", change.draft.name},
          {"tiles_needed", change.draft.tiles_needed},
          {"tiles", places}};
}

}  // namespace

std::optional<Edits> unsaved_edits(const tiles::Editor& editor) {
  if (!editor.has_unsaved_changes()) return std::nullopt;
  tiles::Editor saved = editor;
  saved.discard_changes();
  std::map<std::string, const tiles::Draft*> gone;
  for (std::size_t index = 0; index < saved.size(); ++index)
    gone[saved.at(index).name] = &saved.at(index);
  Edits edits{.current = editor.current().name};
  for (std::size_t index = 0; index < editor.size(); ++index) {
    const auto old = gone.find(editor.at(index).name);
    if (old != gone.end() && *old->second == editor.at(index)) {
      gone.erase(old);
    } else {
      edits.added.push_back({index, editor.at(index)});
    }
  }
  for (const auto& [name, draft] : gone) edits.removed.push_back(name);
  return edits;
}

void redo_edits(const Edits& edits, tiles::Editor& editor) {
  const std::set<std::string> removed{edits.removed.begin(), edits.removed.end()};
  std::vector<tiles::Draft> drafts;
  for (std::size_t index = 0; index < editor.size(); ++index) {
    if (!removed.contains(editor.at(index).name)) drafts.push_back(editor.at(index));
  }
  for (const auto& [index, draft] : edits.added) {
    drafts.insert(drafts.begin() + static_cast<std::ptrdiff_t>(std::min(index, drafts.size())),
                  draft);
  }
  editor.replace_all(std::move(drafts));
  editor.select(editor.find(edits.current).value_or(0));
}

Unfinished unfinished_tiles_from_text(std::string_view text, std::string_view source) {
  const Json root = read_json(text, source, unfinished_tiles_kind, 1);
  root.allow_keys({"kind", "version", "game", "current", "removed", "added"});
  Unfinished unfinished;
  if (const Json* const game = root.find("game")) {
    unfinished.game = tiles::game_from_text(game->text(), std::string{source} + ", its game");
  }
  if (root.find("current") == nullptr) return unfinished;
  Edits& edits =
      unfinished.edits.emplace(Edits{.current = souiller::plain_text(root.at("current").text())});
  for (const Json& name : root.at("removed").items())
    edits.removed.push_back(souiller::plain_text(name.text()));
  for (const Json& change : root.at("added").items()) edits.added.push_back(read_change(change));
  return unfinished;
}

std::string to_text(const Unfinished& unfinished) {
  JsonOut object = JsonOut::object();
  if (unfinished.game) object["game"] = tiles::to_text(*unfinished.game);
  if (const std::optional<Edits>& edits = unfinished.edits) {
    object.update(
        {{"current", edits->current}, {"removed", edits->removed}, {"added", JsonOut::array()}});
    for (const Edits::Change& change : edits->added)
      object["added"].push_back(write_change(change));
  }
  return write_json(unfinished_tiles_kind, 1, object);
}

}  // namespace common
