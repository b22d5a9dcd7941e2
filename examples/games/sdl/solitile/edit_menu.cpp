#include "sdl/solitile/menus.hpp"

namespace solitile {
namespace {

constexpr std::size_t max_layout_name_characters = 40;

std::string name_for_a_new_layout(const tiles::Editor& editor) {
  for (int number = 1;; ++number) {
    std::string name = "layout " + std::to_string(number);
    if (!editor.find(name)) return name;
  }
}

void ask_layout_name(Desk& desk, const std::string& heading, const std::string& suggestion,
                     Response named) {
  desk.dialogs.push({.heading = heading,
                     .field = common::TypedLine{suggestion, max_layout_name_characters},
                     .prompt = "A name",
                     .choices = {{"OK", std::move(named)}, {"Cancel"}}});
}

void end_edit(Desk& desk) {
  desk.editing = false;
  const tiles::Draft& draft = desk.editor.current();
  const tiles::Draft played = tiles::draft_of(desk.board.session.state().layout());
  const bool begun = desk.board.session.game().turns_played() > 0;
  if (const auto error = tiles::check_draft(draft)) {
    desk.message = "Your game goes on, since " + std::string{error->what()} + '.';
  } else if (draft.positions != played.positions || (draft.name != played.name && !begun)) {
    desk.play_layout(desk.editor.current_index());
  }
}

void offer_to_end_edit(Desk& desk) {
  if (!desk.editor.has_unsaved_changes()) return end_edit(desk);
  const auto save = [&desk](auto&) {
    if (desk.save_changes()) end_edit(desk);
  };
  const auto discard = [&desk](auto&) {
    desk.editor.discard_changes();
    desk.kept_draft.reset();
    desk.editing = false;
    desk.board.from_elsewhere = true;
    desk.message = "The changes are discarded.";
  };
  desk.dialogs.push({.heading = "Save Changes?",
                     .text = "Not Now keeps them, unsaved, while you play.",
                     .choices = {{"Save", save, {"Y"}},
                                 {"Not Now", [&desk](auto&) { end_edit(desk); }},
                                 {"Discard", discard},
                                 {"Cancel"}}});
}

}  // namespace

std::vector<Command> edit_menu(Desk& desk) {
  tiles::Editor& editor = desk.editor;
  const auto delete_tiles = [&] {
    if (!editor.current().positions.empty())
      desk.message = "All tiles are gone. F8 brings them back.";
    editor.delete_all_tiles();
  };
  const auto insert = [&] {
    ask_layout_name(desk, "Insert New Layout", name_for_a_new_layout(editor),
                    [&](const std::string& name) { editor.insert_layout(name); });
  };
  const auto delete_layout = [&] {
    const std::string name = editor.current().name;
    editor.delete_layout();
    desk.message = "Deleted \"" + name + "\". F8 brings it back.";
  };
  const auto rename = [&] {
    ask_layout_name(desk, "Change Name", editor.current().name,
                    [&](const std::string& name) { editor.rename(name); });
  };
  const auto select = [&] {
    choose_layout(desk, "Select Layout", [&](std::size_t index) { editor.select(index); });
  };
  const auto undo = [&] {
    if (!editor.undo()) desk.message = "There is no change to take back.";
  };
  const auto redo = [&] {
    if (!editor.redo()) desk.message = "There is no change to make again.";
  };
  return {
      {"F1", "Delete All Tiles", "Empty this layout.", delete_tiles},
      {"F2", "Insert New Layout", "Add an empty layout before this one.", insert},
      {"F3", "Delete Layout", "Take this layout off the list.", delete_layout, editor.size() > 1},
      colour_command(desk),
      {"F5", "Change Name", "Rename this layout.", rename},
      {"F6", "Select Layout", "Edit another layout.", select},
      {"F7", "Save Changes", "Save all layouts, with this one as the default.",
       [&] { desk.save_changes(); }},
      {"F8", "Undo", "Take back the last change, as Ctrl+Z does.", undo, editor.can_undo(),
       "Ctrl+Z"},
      {"F9", "End Edit", "Go back to playing.", [&] { offer_to_end_edit(desk); }},
      {"F10", "Exit", "Leave Solitile.", [&] { offer_to_exit(desk); }},
      {"R", "Redo", "Make again what was taken back, as Ctrl+Y does.", redo, editor.can_redo(),
       "Ctrl+Y"},
      restore_command(desk),
      {"H", "Help", "The editor's buttons.", [&] { desk.shows_help = true; }}};
}

}  // namespace solitile
