#include <utility>

#include "sdl/solitile/app.hpp"
#include "sdl/solitile/messages.hpp"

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

std::vector<Command> App::edit_commands() {
  const auto delete_tiles = [this] {
    if (!editor_.current().positions.empty()) message_ = "All tiles are gone. F8 brings them back.";
    editor_.delete_all_tiles();
  };
  const auto insert = [this] {
    ask_layout_name("Insert New Layout", name_for_a_new_layout(editor_),
                    [this](const std::string& name) { editor_.insert_layout(name); });
  };
  const auto delete_layout = [this] {
    const std::string name = editor_.current().name;
    editor_.delete_layout();
    message_ = "Deleted \"" + name + "\". F8 brings it back.";
  };
  const auto rename = [this] {
    ask_layout_name("Change Name", editor_.current().name,
                    [this](const std::string& name) { editor_.rename(name); });
  };
  const auto select = [this] {
    choose_layout("Select Layout", [this](std::size_t index) { editor_.select(index); });
  };
  const auto undo = [this] {
    if (!editor_.undo()) message_ = "There is no change to take back.";
  };
  return {
      {"F1", "Delete All Tiles", "Empty this layout.", delete_tiles},
      {"F2", "Insert New Layout", "Add an empty layout before this one.", insert},
      {"F3", "Delete Layout", "Take this layout off the list.", delete_layout, editor_.size() > 1},
      colour_command(),
      {"F5", "Change Name", "Rename this layout.", rename},
      {"F6", "Select Layout", "Edit another layout.", select},
      {"F7", "Save Changes", "Save all layouts, with this one as the default.",
       [this] { save_changes(); }},
      {"F8", "Undo", "Take back the last change.", undo, editor_.can_undo(), true},
      {"F9", "End Edit", "Go back to playing.", [this] { offer_to_end_edit(); }},
      {"F10", "Exit", "Leave Solitile.", [this] { exit(); }},
      restore_command(),
      help_command()};
}

Command App::restore_command() {
  const auto restore = [this] {
    const std::vector<tiles::Layout>& built_in = profile_.layouts().built_in();
    if (editor_.has_all(built_in)) {
      message_ = "The built-in layouts are all there, unchanged.";
      return;
    }
    if (!editing_) begin_edit();
    editor_.restore(built_in);
    message_ = "The built-in layouts are back. F7 saves that, and F8 takes it back.";
  };
  return {"B", "Restore Built-ins", "Bring back built-in layouts that were changed or deleted.",
          restore};
}

void App::begin_edit() {
  if (std::exchange(from_elsewhere_, false)) editor_.import_layout(session_.state().layout());
  editing_ = true;
  if (pointer_) edit_table_.point_at(*pointer_);
  if (!pointer_) edit_table_.use_keys();
}

void App::ask_layout_name(const std::string& heading, const std::string& suggestion,
                          Response named) {
  ask({.heading = heading,
       .field = common::TypedLine{suggestion, max_layout_name_characters},
       .prompt = "A name",
       .choices = {{"OK", std::move(named)}, {"Cancel"}}});
}

bool App::save_changes() {
  if (profile_.layouts().save(editor_)) {
    message_ = "Saved. The default layout is \"" + editor_.default_name() + "\".";
    return true;
  }
  if (const std::optional<std::size_t> unfinished = editor_.first_unfinished()) {
    editor_.select(*unfinished);
    editing_ = true;
  }
  return false;
}

void App::offer_to_end_edit() {
  if (!editor_.has_unsaved_changes()) return end_edit();
  const auto save = [this](auto&) {
    if (save_changes()) end_edit();
  };
  const auto discard = [this](auto&) {
    editor_.discard_changes();
    editing_ = false;
    from_elsewhere_ = true;
    message_ = "The changes are discarded.";
  };
  ask({.heading = "Save Changes?",
       .text = "Not Now keeps them, unsaved, while you play.",
       .choices = {{"Save", save, "SY"},
                   {"Not Now", [this](auto&) { end_edit(); }, "N"},
                   {"Discard", discard, "D"},
                   {"Cancel", {}, "C"}}});
}

void App::end_edit() {
  editing_ = false;
  const tiles::Draft& draft = editor_.current();
  const tiles::Draft played = tiles::draft_of(session_.state().layout());
  const bool begun = session_.game().turns_played() > 0;
  if (const auto error = tiles::check_draft(draft)) {
    message_ = "Your game goes on, since " + std::string{error->what()} + '.';
  } else if (draft.positions != played.positions || (draft.name != played.name && !begun)) {
    play_layout(editor_.current_index());
  }
}

}  // namespace solitile
