#include "sdl/solitile/dialog.hpp"

#include <algorithm>

#include "common/menu.hpp"
#include "sdl/solitile/messages.hpp"

namespace solitile {
namespace {

using kit::Action;
using kit::Key;

constexpr std::size_t max_swatch_characters = 2;

}  // namespace

std::string key_name(const kit::Event& event) {
  if (event.key == Key::function) return 'F' + std::to_string(event.number);
  if (event.key == Key::tab) return "Tab";
  if (event.key == Key::undo) return "Ctrl+Z";
  if (event.key == Key::redo) return "Ctrl+Y";
  return event.key == Key::letter ? std::string{event.character} : "";
}

Dialog::Dialog(DialogParts parts) : parts_(std::move(parts)) {
  if (has_pages()) parts_.choices.insert(parts_.choices.begin(), {"Next Page"});
  if (focused_card() != nullptr) parts_.choice = parts_.choices.size();
}

const Card* Dialog::focused_card() const {
  return parts_.cards.empty() || parts_.field ? nullptr : &parts_.cards.at(parts_.card);
}

std::optional<Response> Dialog::handle(const kit::Event& event) {
  if (event.action == Action::press || event.action == Action::release) listening_ = true;
  if (event.action == Action::press) return press(event);
  if (event.action == Action::text && listening_) type(event.text);
  if (event.action == Action::scroll && has_pages()) turn_page(event.number);
  if (event.action == Action::point && !parts_.field) {
    parts_.card = card_at(event.place).value_or(parts_.card);
    parts_.choice = choice_at(event.place)
                        .value_or(parts_.cards.empty() ? parts_.choice : parts_.choices.size());
  }
  return std::nullopt;
}

std::optional<Response> Dialog::click(kit::Point place) {
  if (const auto card = card_at(place)) return parts_.cards[*card].respond;
  if (const auto choice = choice_at(place)) return choose(*choice);
  return std::nullopt;
}

void Dialog::steer(const kit::Event& event) {
  const Key key = event.key;
  if (key == Key::backspace) type("\b");
  if (key == Key::left || key == Key::right) move_focus(key == Key::left ? -1 : 1, 0);
  if (key == Key::up || key == Key::down) move_focus(0, key == Key::up ? -1 : 1);
  if (key == Key::tab) move_focus(event.shift ? -1 : 1, 0);
  if (key == Key::page_down && has_pages()) turn_page(1);
  if (key == Key::page_up && has_pages()) turn_page(-1);
  if (parts_.role == DialogRole::colours && key_name(event) == "F4") move_focus(1, 0);
}

std::optional<Response> Dialog::press(const kit::Event& event) {
  if (parts_.field && event.writes) return std::nullopt;
  steer(event);
  const Key key = event.key;
  if (event.repeat || (key == Key::page_up && has_pages())) return std::nullopt;

  // As on the table, Home and Enter are the left button, and PgUp and Space the right.
  if (key == Key::escape || key == Key::page_up || key == Key::space) return Response{};
  if (key == Key::enter || key == Key::home) {
    return focused_card() != nullptr ? focused_card()->respond : choose(parts_.choice);
  }
  for (std::size_t index = 0; index < parts_.choices.size(); ++index) {
    const Choice& choice = parts_.choices[index];
    if (key_name(event) == choice.label.substr(0, 1) ||
        std::count(choice.keys.begin(), choice.keys.end(), key_name(event)) > 0)
      return choose(index);
  }
  return std::nullopt;
}

std::optional<Response> Dialog::choose(std::size_t choice) {
  if (const auto& act = parts_.choices.at(choice).for_card)
    return [act, card = parts_.card](auto&) { act(card); };
  if (!has_pages() || choice != 0) return parts_.choices[choice].respond;
  turn_page(1);
  return std::nullopt;
}

void Dialog::type(const std::string& typed) {
  if (!parts_.field) return;
  parts_.field->type(typed);
  complaint_.clear();
  for (std::size_t index = 0; index < parts_.cards.size(); ++index) {
    if (parts_.cards[index].name == parts_.field->text()) parts_.card = index;
  }
}

void Dialog::move_focus(int across, int down) {
  const std::size_t count = parts_.cards.size();
  if (count == 0) {
    parts_.choice = common::cycled(parts_.choice, across + down, parts_.choices.size());
    return;
  }
  // Up and down go round whole rows, the last of which may be short.
  const std::size_t whole_rows = (count + columns() - 1) / columns() * columns();
  const std::ptrdiff_t step = across + down * static_cast<std::ptrdiff_t>(columns());
  parts_.card =
      std::min(common::cycled(parts_.card, step, down == 0 ? count : whole_rows), count - 1);
  if (parts_.field) parts_.field.emplace(parts_.cards[parts_.card].name, max_swatch_characters);
  complaint_.clear();
}

void Dialog::turn_page(int step) {
  const std::size_t pages = (parts_.cards.size() + page_size() - 1) / page_size();
  parts_.card = common::cycled(parts_.card / page_size(), step, pages) * page_size();
}

std::pair<std::size_t, std::size_t> Dialog::page() const {
  const std::size_t first = parts_.card / page_size() * page_size();
  return {first, std::min(first + page_size(), parts_.cards.size())};
}

std::optional<std::size_t> Dialog::card_at(kit::Point place) const {
  for (auto [index, end] = page(); index < end; ++index) {
    if (card_box(index).contains(place)) return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> Dialog::choice_at(kit::Point place) const {
  for (std::size_t index = 0; index < parts_.choices.size(); ++index) {
    if (choice_box(index).contains(place)) return index;
  }
  return std::nullopt;
}

void Dialogs::answer(const Response& response) {
  Dialog closed = std::move(stack_.back());
  stack_.pop_back();
  try {
    if (response) response(closed.typed());
  } catch (const souiller::Error& error) {
    closed.complain(sentence(error.what()));
    stack_.push_back(std::move(closed));
  }
}

}  // namespace solitile
