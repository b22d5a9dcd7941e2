#include "sdl/solitile/edit_screen.hpp"

#include "sdl/solitile/messages.hpp"
#include "sdl/solitile/questions.hpp"

namespace solitile {
namespace {

constexpr std::size_t max_layout_name_characters = 40;

std::string name_for_a_new_layout(const tiles::Editor& editor) {
  for (int number = 1;; ++number) {
    std::string name = "layout " + std::to_string(number);
    if (!editor.find(name)) return name;
  }
}

}  // namespace

std::vector<Command> EditScreen::commands() {
  const auto delete_tiles = [this] {
    if (!editor_.current().positions.empty())
      desk_.message = "All tiles are gone. F8 brings them back.";
    editor_.delete_all_tiles();
  };
  const auto insert = [this] {
    ask_layout_name("Insert New Layout", name_for_a_new_layout(editor_),
                    [this](const std::string& name) { editor_.insert_layout(name); });
  };
  const auto delete_layout = [this] {
    const std::string name = editor_.current().name;
    editor_.delete_layout();
    desk_.message = "Deleted \"" + name + "\". F8 brings it back.";
  };
  const auto rename = [this] {
    ask_layout_name("Change Name", editor_.current().name,
                    [this](const std::string& name) { editor_.rename(name); });
  };
  const auto select = [this] {
    choose_layout(desk_, "Select Layout", [this](std::size_t index) { editor_.select(index); });
  };
  const auto undo = [this] {
    if (!editor_.undo()) desk_.message = "There is no change to take back.";
  };
  return {
      {"F1", "Delete All Tiles", "Empty this layout.", delete_tiles},
      {"F2", "Insert New Layout", "Add an empty layout before this one.", insert},
      {"F3", "Delete Layout", "Take this layout off the list.", delete_layout, editor_.size() > 1},
      colour_command(desk_),
      {"F5", "Change Name", "Rename this layout.", rename},
      {"F6", "Select Layout", "Edit another layout.", select},
      {"F7", "Save Changes", "Save all layouts, with this one as the default.",
       [this] { desk_.save_changes(); }},
      {"F8", "Undo", "Take back the last change.", undo, editor_.can_undo(), true},
      {"F9", "End Edit", "Go back to playing.", [this] { offer_to_end_edit(); }},
      {"F10", "Exit", "Leave Solitile.", [this] { desk_.exit(); }},
      restore_command(desk_),
      {"H", "Help", "The editor's buttons.", [this] { desk_.shows_help = true; }}};
}

void EditScreen::ask_layout_name(const std::string& heading, const std::string& suggestion,
                                 Response named) {
  desk_.dialogs.push({.heading = heading,
                      .field = common::TypedLine{suggestion, max_layout_name_characters},
                      .prompt = "A name",
                      .choices = {{"OK", std::move(named)}, {"Cancel"}}});
}

void EditScreen::offer_to_end_edit() {
  if (!editor_.has_unsaved_changes()) return end_edit();
  const auto save = [this](auto&) {
    if (desk_.save_changes()) end_edit();
  };
  const auto discard = [this](auto&) {
    editor_.discard_changes();
    desk_.kept_draft.reset();
    desk_.editing = false;
    desk_.board.from_elsewhere = true;
    desk_.message = "The changes are discarded.";
  };
  desk_.dialogs.push({.heading = "Save Changes?",
                      .text = "Not Now keeps them, unsaved, while you play.",
                      .choices = {{"Save", save, "SY"},
                                  {"Not Now", [this](auto&) { end_edit(); }, "N"},
                                  {"Discard", discard, "D"},
                                  {"Cancel", {}, "C"}}});
}

void EditScreen::end_edit() {
  desk_.editing = false;
  const tiles::Draft& draft = editor_.current();
  const tiles::Draft played = tiles::draft_of(desk_.board.session.state().layout());
  const bool begun = desk_.board.session.game().turns_played() > 0;
  if (const auto error = tiles::check_draft(draft)) {
    desk_.message = "Your game goes on, since " + std::string{error->what()} + '.';
  } else if (draft.positions != played.positions || (draft.name != played.name && !begun)) {
    desk_.play_layout(editor_.current_index());
  }
}

Message EditScreen::hint() const {
  return {"Arrows move by half a tile, and with Shift by a whole one.", kit::theme::quiet_text};
}

std::string EditScreen::title() const {
  const tiles::Draft& draft = editor_.current();
  return "Editing " + draft.name + " - " + counted(std::ssize(draft.positions), "tile") +
         (editor_.has_unsaved_changes() ? ", not saved" : "");
}

void EditScreen::draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const {
  table_.draw(painter, right_is_down);
  const tiles::Draft& draft = editor_.current();
  const std::string note = std::to_string(editor_.current_index() + 1) + " of " +
                           std::to_string(editor_.size()) +
                           (draft.name == editor_.default_name() ? " · the default" : "") +
                           (editor_.has_unsaved_changes() ? " · not saved" : "");
  frame.draw_heading(painter, draft.name, note,
                     {{"Tiles", std::to_string(draft.positions.size()),
                       std::ssize(draft.positions) != draft.tiles_needed},
                      {"Needed", std::to_string(draft.tiles_needed)}});
}

}  // namespace solitile
