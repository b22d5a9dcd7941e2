#include "common/tiles/unfinished.hpp"

#include <algorithm>
#include <limits>

#include <nlohmann/json.hpp>

#include "common/storage/json.hpp"
#include "souiller/tiles/formats/save.hpp"

namespace common {
namespace {

constexpr JsonFormat unfinished_tiles_format{"souiller tiles-unfinished", 2, max_autosave_bytes};

Edits::Change read_change(const Json& json) {
  if (json.value->is_string()) return {0, {json.plain()}};
  json.allow_keys({"index", "name", "tiles_needed", "tiles"});
  constexpr int any = std::numeric_limits<int>::max();  // The editor checks the ranges.
  tiles::Draft draft{json.at("name").plain(), {}, json.at("tiles_needed").integer(0, any)};
  for (const Json& tile : json.at("tiles").items()) {
    const std::vector<Json> place = tile.items();
    if (place.size() != 3) tile.fail("a tile is its x, its y and its level");
    draft.positions.push_back(
        {place[0].integer(0, any), place[1].integer(0, any), place[2].integer(0, any)});
  }
  return {static_cast<std::size_t>(json.at("index").integer(0, any)), draft};
}

JsonOut write_changes(const std::vector<Edits::Change>& changes) {
  JsonOut list = JsonOut::array();
  for (const auto& [index, draft] : changes) {
    JsonOut places = JsonOut::array();
    for (const auto [x, y, level] : draft.positions) places.push_back({x, y, level});
    list.push_back({{"index", index},
                    {"name", draft.name},
                    {"tiles_needed", draft.tiles_needed},
                    {"tiles", places}});
  }
  return list;
}

/// The layouts of `list` that `other` does not have as they are.
std::vector<Edits::Change> only_in(const tiles::Editor& list, const tiles::Editor& other) {
  std::vector<Edits::Change> changes;
  for (std::size_t index = 0; index < list.size(); ++index) {
    const std::optional<std::size_t> match = other.find(list.at(index).name);
    if (!match || other.at(*match) != list.at(index)) changes.push_back({index, list.at(index)});
  }
  return changes;
}

}  // namespace

std::optional<Edits> unsaved_edits(const tiles::Editor& editor) {
  if (!editor.has_unsaved_changes()) return std::nullopt;
  tiles::Editor saved = editor;
  saved.discard_changes();
  return Edits{only_in(saved, editor), only_in(editor, saved), editor.current().name};
}

void redo_edits(const Edits& edits, tiles::Editor& editor) {
  std::vector<tiles::Draft> drafts;
  for (std::size_t index = 0; index < editor.size(); ++index) drafts.push_back(editor.at(index));
  const auto namesake = [&](const tiles::Draft& draft) {
    return std::find_if(drafts.begin(), drafts.end(),
                        [&](const tiles::Draft& other) { return other.name == draft.name; });
  };
  for (const auto& [index, draft] : edits.removed) {
    const auto found = namesake(draft);
    if (found != drafts.end() && *found == draft) drafts.erase(found);
  }
  std::string current = edits.current;
  for (const auto& [index, edited] : edits.added) {
    tiles::Draft draft = edited;
    for (int number = 2; namesake(draft) != drafts.end() && *namesake(draft) != draft; ++number)
      draft.name = edited.name + ' ' + std::to_string(number);
    if (edited.name == edits.current) current = draft.name;
    const auto place = static_cast<std::ptrdiff_t>(std::min(index, drafts.size()));
    if (namesake(draft) == drafts.end()) drafts.insert(drafts.begin() + place, draft);
  }
  if (drafts.empty()) return;  // Another program has deleted all that these edits left.
  editor.replace_all(std::move(drafts));
  editor.select(editor.find(current).value_or(0));
}

bool set_drafts_aside(tiles::Editor& editor) {
  tiles::Editor saved = editor;
  saved.discard_changes();
  std::vector<tiles::Draft> fit;
  bool may_be_renamed = false;
  for (std::size_t index = 0; index < editor.size(); ++index) {
    const tiles::Draft& draft = editor.at(index);
    if (!tiles::check_draft(draft)) {
      fit.push_back(draft);
    } else if (const std::optional<std::size_t> old = saved.find(draft.name)) {
      fit.push_back(saved.at(*old));
    } else {
      may_be_renamed = true;
    }
  }
  // A draft under a new name may be any layout that has left the list, so those stay saved.
  for (std::size_t index = 0; may_be_renamed && index < saved.size(); ++index) {
    if (editor.find(saved.at(index).name)) continue;
    fit.insert(fit.begin() + static_cast<std::ptrdiff_t>(std::min(index, fit.size())),
               saved.at(index));
  }
  if (fit.empty()) return false;
  const bool current_is_fit = !tiles::check_draft(editor.current());
  const std::string chosen = current_is_fit ? editor.current().name : editor.default_name();
  editor.replace_all(std::move(fit));
  editor.select(editor.find(chosen).value_or(0));
  if (current_is_fit || editor.has_unsaved_changes()) return true;
  editor.undo();
  return false;
}

Unfinished unfinished_tiles_from_text(std::string_view text, std::string_view source) {
  const Json root = unfinished_tiles_format.read(
      text, source,
      {"game", "unsaved_games", "unsaved_help", "editing", "current", "removed", "added"});
  const auto game = [&](const Json& json) {
    return tiles::game_from_text(json.text(), std::string{source} + ", its game");
  };
  Unfinished unfinished;
  if (const auto json = root.find("game")) unfinished.game = game(*json);
  for (const Json& json : root.items_of("unsaved_games"))
    unfinished.unsaved_games.push_back(game(json));
  for (const Json& json : root.items_of("unsaved_help"))
    unfinished.unsaved_help.insert(json.plain());
  if (!root.find("current")) return unfinished;
  unfinished.editing = !root.find("editing") || root.at("editing").boolean();
  Edits& edits = unfinished.edits.emplace(Edits{.current = root.at("current").plain()});
  for (const Json& change : root.at("removed").items())
    edits.removed.push_back(read_change(change));
  for (const Json& change : root.at("added").items()) edits.added.push_back(read_change(change));
  return unfinished;
}

std::string to_text(const Unfinished& unfinished) {
  JsonOut object = JsonOut::object();
  if (unfinished.game) object["game"] = tiles::to_text(*unfinished.game);
  for (const tiles::Game& game : unfinished.unsaved_games)
    object["unsaved_games"].push_back(tiles::to_text(game));
  if (!unfinished.unsaved_help.empty()) object["unsaved_help"] = unfinished.unsaved_help;
  if (const std::optional<Edits>& edits = unfinished.edits) {
    object.update({{"editing", unfinished.editing},
                   {"current", edits->current},
                   {"removed", write_changes(edits->removed)},
                   {"added", write_changes(edits->added)}});
  }
  return unfinished_tiles_format.write(object);
}

}  // namespace common
