#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/typed_line.hpp"
#include "sdl/kit/event.hpp"
#include "sdl/kit/widgets.hpp"
#include "sdl/solitile/frame.hpp"
#include "souiller/tiles/rules/layout.hpp"

namespace solitile {

/// What choosing does, once the dialog has closed. It gets the field's text. If it raises an Error,
/// the dialog comes back and shows that.
using Response = std::function<void(const std::string& typed)>;

/// A button. Without a response it only closes the dialog.
struct Choice {
  std::string label;
  Response respond{};
  /// Beside the label's first letter, the keys that choose it. Letters go to a field instead.
  std::vector<std::string> keys{};
  /// In place of `respond`, for a gallery. It gets the card that has the focus.
  std::function<void(std::size_t card)> for_card{};
};

/// One picture of a gallery.
struct Card {
  std::string name;
  std::string note;
  std::vector<souiller::tiles::TilePosition> preview;
  Response respond;
};

enum class DialogRole : std::uint8_t {
  question,
  colours,      ///< The table shows the colour that has the focus, and F4 goes to the next.
  leaving,      ///< It is asked before the program ends.
  last_chance,  ///< The same, when something could not be saved.
  ways_out,     ///< It takes the menu's place, and the tiles keep their faces.
};

/// All parts but the heading and the choices may be left out.
struct DialogParts {
  std::string heading;
  DialogRole role = DialogRole::question;
  std::string text{};
  std::optional<common::TypedLine> field{};
  std::string prompt{};
  std::optional<std::vector<kit::RankingRow>> ranking{};

  /// With a field they are the EGA colours, each of which stands for typing its name.
  std::vector<Card> cards{};
  std::size_t card = 0;

  std::vector<Choice> choices{};
  std::size_t choice = 0;
};

/// A panel that takes all clicks and keys while it is open.
class Dialog {
 public:
  explicit Dialog(DialogParts parts);

  /// Gives a response, which may be empty, when the dialog is done.
  [[nodiscard]] std::optional<Response> handle(const kit::Event& event);

  /// The same, for the left mouse button.
  [[nodiscard]] std::optional<Response> click(kit::Point place);

  /// The key that opened this dialog is about to give its letter, which is not for the field.
  void skip_text_of_this_key() { listening_ = false; }

  void complain(std::string complaint) { complaint_ = std::move(complaint); }

  [[nodiscard]] const DialogParts& parts() const { return parts_; }
  [[nodiscard]] const std::string& complaint() const { return complaint_; }
  [[nodiscard]] std::string typed() const { return parts_.field ? parts_.field->text() : ""; }

  /// The card of a gallery that has the focus, if this is one.
  [[nodiscard]] const Card* focused_card() const;

  /// Until it is placed, the mouse finds nothing in it.
  void place(const Frame& frame) { area_ = is_beside_table() ? frame.menu() : frame.table(); }
  void draw(kit::Painter& painter) const;

  [[nodiscard]] kit::Box card_box(std::size_t index) const;
  [[nodiscard]] kit::Box choice_box(std::size_t index) const;

 private:
  /// Where the parts lie.
  struct Places {
    kit::Box panel, text, field, ranking, cards, complaint, choices;
  };

  [[nodiscard]] bool is_beside_table() const { return parts_.role == DialogRole::ways_out; }
  [[nodiscard]] Places places() const;
  [[nodiscard]] std::size_t columns() const;
  [[nodiscard]] std::size_t page_size() const;

  /// The cards on the page of the one that has the focus: from `first` to before `second`.
  [[nodiscard]] std::pair<std::size_t, std::size_t> page() const;
  [[nodiscard]] bool has_pages() const { return parts_.cards.size() > page_size(); }

  [[nodiscard]] std::optional<std::size_t> card_at(kit::Point place) const;
  [[nodiscard]] std::optional<std::size_t> choice_at(kit::Point place) const;
  [[nodiscard]] std::optional<Response> press(const kit::Event& event);
  [[nodiscard]] std::optional<Response> choose(std::size_t choice);
  void steer(const kit::Event& event);
  void type(const std::string& typed);
  void move_focus(int across, int down);
  void turn_page(int step);
  void draw_cards(kit::Painter& painter) const;

  DialogParts parts_;
  std::string complaint_;
  bool listening_ = true;
  kit::Box area_{-1e6, -1e6, 1000, 0};
};

/// The dialogs that are open. Only the top one is shown, and takes input.
class Dialogs {
 public:
  void push(DialogParts parts) { stack_.emplace_back(std::move(parts)); }
  void close_all() { stack_.clear(); }

  /// Closes the top one, and runs its response. If that raises an Error, the dialog comes back.
  void answer(const Response& response);

  /// Null if there is none.
  [[nodiscard]] Dialog* top() { return stack_.empty() ? nullptr : &stack_.back(); }
  [[nodiscard]] const Dialog* top() const { return stack_.empty() ? nullptr : &stack_.back(); }
  [[nodiscard]] bool shows(DialogRole role) const {
    return !stack_.empty() && stack_.back().parts().role == role;
  }

 private:
  std::vector<Dialog> stack_;
};

/// Such as "F4", "S", "Tab" or "Ctrl+Z". Empty for other keys.
[[nodiscard]] std::string key_name(const kit::Event& event);

}  // namespace solitile
