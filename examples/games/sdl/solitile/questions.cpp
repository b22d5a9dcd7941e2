// The dialogs that the menus open.
#include <algorithm>

#include "sdl/solitile/menus.hpp"
#include "sdl/solitile/messages.hpp"

namespace solitile {
namespace {

int number_from(const std::string& typed, int most) {
  if (const std::optional<int> number = common::read_number(typed, most)) return *number;
  throw souiller::Error("type a whole number from 0 to " + std::to_string(most));
}

Card card_of(Desk& desk, const common::SavedBoard& board) {
  const auto load = [&desk, board](auto&) {
    const bool is_last = board.path.empty();
    if (!is_last) desk.message = "Loaded \"" + board.name + "\".";
    desk.open_file(board.game);
    // The game that the last one replaces may just have taken its file.
    if (is_last) return desk.board.on_file.reset();
    desk.board.name = board.name;
  };
  const tiles::Game& game = board.game;
  return {board.name,
          counted(game.state().tiles_left(), "tile") + " · " + clock_text(game.elapsed()),
          positions_left(game.state()), load};
}

/// "144 tiles · best 4:07"
std::string note_on(const tiles::Draft& draft, const std::vector<common::TimeTable>& tables) {
  std::string count = counted(std::ssize(draft.positions), "tile");
  if (std::ssize(draft.positions) != draft.tiles_needed) return count + ", unfinished";
  const std::string key = common::empty_table({draft.name, draft.positions}).key;
  for (const auto& [layout, title, times] : tables) {
    if (layout == key && !times.empty() && !times[0].assisted)
      return count + " · best " + clock_text(times[0].time);
  }
  return count;
}

// NOLINTNEXTLINE(misc-no-recursion): only the player's answer calls it again.
void save_board(Desk& desk, const std::string& name, bool overwrite) {
  using Outcome = common::SavedBoards::Outcome;
  const std::string plain = souiller::plain_text(name);
  if (plain.empty()) throw souiller::Error("type a name");
  desk.board.name = plain;
  const Outcome outcome = desk.profile.boards().save(plain, desk.board.session.game(), overwrite);
  if (outcome == Outcome::saved) {
    desk.board.on_file = desk.board.session.state();
    desk.message = "Saved as \"" + plain + "\".";
  }
  if (outcome != Outcome::name_taken) return;
  desk.dialogs.push(
      {.heading = "Replace the Saved Board?",
       .text = "There is one called \"" + plain + "\" already.",
       .choices = {{"Replace", [&desk, plain](auto&) { save_board(desk, plain, true); }, {"Y"}},
                   {"Another Name", [&desk](auto&) { ask_board_name(desk); }, {"N"}},
                   {"Cancel"}}});
}

// NOLINTNEXTLINE(misc-no-recursion): only the player's answer calls it again.
void offer_to_delete(Desk& desk, const common::SavedBoard& board) {
  const auto remove = [&desk, board](auto&) {
    if (!desk.profile.delete_board(board)) return;
    if (board.name == desk.board.name) desk.board.on_file.reset();
    desk.dialogs.close_all();
    choose_saved_board(desk);
    desk.message = "Deleted \"" + board.name + "\".";
  };
  choose_saved_board(desk);  // Cancel goes back to it.
  desk.dialogs.push({.heading = "Delete the Saved Board?",
                     .text = '"' + board.name + "\" will be gone for good.",
                     .choices = {{"Delete", remove, {"Y"}}, {"Cancel", {}, {"N"}}},
                     .choice = 1});
}

void choose_colour(Desk& desk) {
  const auto choose = [&desk](const std::string& typed) {
    desk.settings.colour = number_from(typed, common::back_colour_count - 1);
  };
  std::vector<Card> swatches;
  for (int number = 0; number < common::back_colour_count; ++number) {
    const std::string name = std::to_string(number);
    swatches.push_back({name, "", {}, [choose, name](auto&) { choose(name); }});
  }
  desk.dialogs.push({.heading = "Back Color",
                     .role = DialogRole::colours,
                     .text = "Type 0 to 63, or cycle with F4 or the arrows.",
                     .field = common::TypedLine{std::to_string(desk.settings.colour), 2},
                     .cards = std::move(swatches),
                     .card = static_cast<std::size_t>(desk.settings.colour),
                     .choices = {{"Use It", choose}, {"Cancel"}}});
}

}  // namespace

void ask_board_number(Desk& desk) {
  const auto play = [&desk](const std::string& typed) {
    std::optional<int> number;
    if (!typed.empty()) number = number_from(typed, tiles::max_board_number);
    desk.start(desk.deal(desk.board.session.state().layout(), number));
  };
  desk.dialogs.push({.heading = "New Board",
                     .text = "Type 0 to 65535, or nothing for a random board.",
                     .field = common::TypedLine{"", 12},
                     .prompt = "Random",
                     .choices = {{"Deal", play}, {"Cancel"}}});
}

// NOLINTNEXTLINE(misc-no-recursion): only the player's answer calls it again.
void ask_board_name(Desk& desk) {
  const std::string name =
      desk.board.name.empty() ? game_name(desk.board.session.game()) : desk.board.name;
  constexpr std::size_t most = common::max_board_name_characters;
  desk.dialogs.push(
      {.heading = "Save Board",
       .field = common::TypedLine{souiller::plain_text(name, most), most},
       .prompt = "A name",
       .choices = {{"Save", [&desk](const std::string& typed) { save_board(desk, typed, false); }},
                   {"Cancel"}}});
}

// NOLINTNEXTLINE(misc-no-recursion): only the player's answer calls it again.
void choose_saved_board(Desk& desk) {
  const std::vector<common::SavedBoard> boards = desk.profile.all_boards();
  const auto remove = [&desk, boards](std::size_t card) { offer_to_delete(desk, boards.at(card)); };
  std::vector<Card> cards;
  for (const common::SavedBoard& board : boards) {
    // Its mark may be older than the list of helped boards, and must reach the board's other saves.
    if (board.game.assisted()) static_cast<void>(desk.profile.had_help(board.game));
    cards.push_back(card_of(desk, board));
  }
  if (cards.empty()) {
    desk.message = "There is no saved board yet. F5 saves this one.";
  } else {
    desk.dialogs.push({.heading = "Load Board",
                       .cards = std::move(cards),
                       .choices = {{"Delete (D)", {}, {}, remove}, {"Cancel"}}});
  }
}

void choose_layout(Desk& desk, const std::string& heading,
                   const std::function<void(std::size_t)>& chosen) {
  const std::vector<common::TimeTable> tables = desk.profile.best_times();
  std::vector<Card> cards;
  for (std::size_t index = 0; index < desk.editor.size(); ++index) {
    const tiles::Draft& draft = desk.editor.at(index);
    cards.push_back({draft.name, note_on(draft, tables), draft.positions,
                     [chosen, index](auto&) { chosen(index); }});
  }
  desk.dialogs.push({.heading = heading,
                     .cards = std::move(cards),
                     .card = desk.editor.current_index(),
                     .choices = {{"Cancel"}}});
}

// NOLINTNEXTLINE(misc-no-recursion): only the player's answer calls it again.
void show_best_times(Desk& desk, std::size_t table, std::size_t choice) {
  const std::vector<common::TimeTable> tables = common::beginning_with(
      desk.profile.best_times(), common::empty_table(desk.board.session.state().layout()));
  const std::size_t count = tables.size();
  table = std::min(table, count - 1);  // The file may have changed since the last look.
  std::vector<Choice> choices{{"Close", {}, {"T"}}};
  if (count > 1) {
    choices = {
        {"Previous",
         [=, &desk](auto&) { show_best_times(desk, common::cycled(table, -1, count), 0); }},
        choices.front(),
        {"Next", [=, &desk](auto&) { show_best_times(desk, common::cycled(table, 1, count), 2); }}};
  }
  std::vector<kit::RankingRow> rows;
  for (const common::BestTime& best : tables[table].entries) {
    rows.push_back(
        {board_name(best.board, best.plain_shuffle) + (best.assisted ? ", with help" : ""),
         clock_text(best.time), best.date, !best.assisted});
  }
  desk.dialogs.push({.heading = "Best Times",
                     .text = tables[table].title,
                     .ranking = rows,
                     .choices = choices,
                     .choice = std::min(choice, choices.size() - 1)});
}

void offer_to_exit(Desk& desk) {
  if (!desk.editor.has_unsaved_changes() || common::unsaved_edits(desk.editor) == desk.kept_draft)
    return finish(desk);
  desk.shows_help = false;
  const auto save = [&desk](auto&) {
    if (desk.save_changes()) finish(desk);
  };
  const auto discard = [&desk](auto&) {
    desk.editor.discard_changes();
    if (desk.kept_draft) common::redo_edits(*desk.kept_draft, desk.editor);
    finish(desk);
  };
  std::vector<Choice> choices{{"Keep Draft", [&desk](auto&) { finish(desk); }, {"S", "Y"}},
                              {"Don't Save", discard, {"N"}},
                              {"Cancel"}};
  tiles::Editor fit = desk.editor;
  if (common::set_drafts_aside(fit) && fit.has_unsaved_changes())
    choices.insert(choices.begin(), {"Save", save, {"Y"}});
  desk.dialogs.push({.heading = "Save Changes Before Leaving?",
                     .role = DialogRole::leaving,
                     .text = "A draft of your layouts comes back at the next start.",
                     .choices = choices});
}

// NOLINTNEXTLINE(misc-no-recursion): only the player's answer calls it again.
void finish(Desk& desk) {
  desk.autosave();
  const std::string at_risk = desk.profile.at_risk();
  desk.finished = at_risk.empty();
  if (desk.finished) return;
  desk.shows_help = false;
  desk.dialogs.push({.heading = "Not Everything Is Saved",
                     .role = DialogRole::last_chance,
                     .text = at_risk + ". Put that right, and then try again.",
                     .choices = {{"Try Again", [&desk](auto&) { finish(desk); }},
                                 {"Leave Anyway", [&desk](auto&) { desk.finished = true; }},
                                 {"Cancel"}}});
}

Command colour_command(Desk& desk) {
  return {"F4", "Back Color", "Choose the table's colour.", [&desk] { choose_colour(desk); }};
}

Command restore_command(Desk& desk) {
  const auto restore = [&desk] {
    const std::vector<tiles::Layout>& built_in = desk.profile.layouts().built_in();
    if (desk.editor.has_all(built_in)) {
      desk.message = "The built-in layouts are all there, unchanged.";
      return;
    }
    if (!desk.editing) desk.begin_edit();
    desk.editor.restore(built_in);
    desk.message = "The built-in layouts are back. F7 saves that, and F8 takes it back.";
  };
  return {"B", "Restore Built-ins", "Bring back built-in layouts that were changed or deleted.",
          restore};
}

}  // namespace solitile
