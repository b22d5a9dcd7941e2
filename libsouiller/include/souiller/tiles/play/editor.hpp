#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "souiller/cell.hpp"
#include "souiller/error.hpp"
#include "souiller/tiles/rules/layout.hpp"

namespace souiller::tiles {

/// A layout in the making, which need not be playable yet.
struct Draft {
  std::string name;                       ///< As `plain_text`.
  std::vector<TilePosition> positions{};  ///< By level, then y, then x.
  int tiles_needed = 144;                 ///< An imported layout keeps its own count.

  friend bool operator==(const Draft&, const Draft&) = default;
};

/// The draft that has this layout's name and tiles.
[[nodiscard]] Draft draft_of(const Layout& layout);

/// Why it can't be played or saved, if it can't: its count, or no way to win. It names the draft.
[[nodiscard]] std::optional<Error> check_draft(const Draft& draft);

/// A list of layouts being edited. It is never empty, and no two names in it are the same.
/// Whatever raises an Error changes nothing.
class Editor {
 public:
  /// The current layout is the default one: that of this name, or else the first. A name that is
  /// taken gets a number.
  explicit Editor(const std::vector<Layout>& layouts, std::string_view default_name = {});

  /// The number of layouts.
  [[nodiscard]] std::size_t size() const { return now_.drafts.size(); }

  /// References to drafts and names last until the next change.
  [[nodiscard]] const Draft& at(std::size_t index) const;
  /// The index of the layout that has this name, if one has.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

  /// The index of the layout that is being edited.
  [[nodiscard]] std::size_t current_index() const { return now_.current; }
  /// The layout that is being edited.
  [[nodiscard]] const Draft& current() const { return at(now_.current); }

  /// Of the layout that was the current one at the last save.
  [[nodiscard]] const std::string& default_name() const;

  /// Not a change: there is nothing to save or undo.
  void select(std::size_t index);

  /// Where `add_tile` would put one: on the lowest level with room. `corner` counts half tiles.
  [[nodiscard]] TilePosition landing(Cell corner) const;

  /// Of the current layout's tiles that one at `corner` would overlap, the highest and nearest.
  [[nodiscard]] std::optional<int> top_tile(Cell corner) const;

  /// Adds a tile to the current layout, at its `landing`.
  void add_tile(Cell corner);
  void delete_tile(int tile);          ///< A tile is named by its place in `positions`.
  void delete_all_tiles();             ///< Leaves the layout empty.
  void rename(std::string_view name);  ///< A name that is empty or taken is an Error.

  /// An empty layout at the current place, which becomes the current one.
  void insert_layout(std::string_view name);
  /// Removes the current layout. It is an Error if that is the only one.
  void delete_layout();

  /// Selects the layout, after adding it if the list does not have it as it is.
  void import_layout(const Layout& layout);

  /// Puts back each of these that is missing, and replaces each whose name is on other tiles.
  void restore(const std::vector<Layout>& built_in);

  /// Whether `restore` would have nothing to do.
  [[nodiscard]] bool has_all(const std::vector<Layout>& built_in) const;

  /// Puts these in place of the whole list, as one change, and selects the first. A name that is
  /// taken gets a number. Raises an Error if there are none, or if tiles overlap or are off the
  /// grid.
  void replace_all(std::vector<Draft> drafts);

  /// Takes back the last change and selects the layout that it was made in. False if there is none.
  bool undo();
  /// Whether there is a change to take back.
  [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }

  /// Makes the last undone change again. False if there is none: a new change drops them.
  bool redo();
  /// Whether there is a change to make again.
  [[nodiscard]] bool can_redo() const { return !later_.empty(); }

  /// Makes one change of the last two, so that a stroke of many tiles is undone at once.
  void merge_changes();

  /// Whether the list differs from that of the last save.
  [[nodiscard]] bool has_unsaved_changes() const;

  /// Goes back to the last save. That can be undone too.
  void discard_changes();

  /// The first draft that `check_draft` refuses, looking at the current one before the others.
  [[nodiscard]] std::optional<std::size_t> first_unfinished() const;

  /// All of them, with the changes to the current one. Raises what `check_draft` finds.
  [[nodiscard]] std::vector<Layout> layouts_to_save() const;

  /// Call it once they are stored. The current layout becomes the default.
  void mark_saved();
  /// The same, when the list of another editor was stored in place of this one's.
  void mark_saved(const Editor& stored) { saved_ = stored.now_; }

 private:
  /// Copies share their drafts, so a step of the history is small.
  struct List {
    std::vector<std::shared_ptr<const Draft>> drafts;
    std::size_t current = 0;
  };

  [[nodiscard]] std::string checked_name(std::string_view name) const;
  void begin_change();
  void insert(Draft draft, std::size_t index);
  void replace_current(Draft draft);

  List now_;
  List saved_;
  std::vector<List> earlier_;
  std::vector<List> later_;
};

}  // namespace souiller::tiles
