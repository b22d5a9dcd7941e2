#pragma once

#include <sstream>
#include <thread>

#include <gmock/gmock.h>

#include "../common/scratch_folder.hpp"
#include "sdl/kit/sdl.hpp"
#include "sdl/solitile/app.hpp"
#include "souiller/tiles/formats/save.hpp"

namespace solitile {

/// The client, past its welcome, drawn into memory and worked as a player would.
class Solitile : public testing::Test {
 protected:
  using Key = kit::Key;

  Solitile() { launch({"-b1"}); }

  void launch(std::vector<const char*> flags) {
    flags.insert(flags.begin(), "solitile");
    app.reset();
    profile.emplace(folder.path);
    app.emplace(std::get<0>(common::read_tile_flags(flags, *profile)), *profile);
    draw();
    keys("X");
  }

  /// One row of tiles, with a letter for each face.
  void open_row(const std::string& letters) {
    std::vector<tiles::TilePosition> positions;
    std::vector<int> faces;
    for (const char letter : letters) {
      positions.push_back({2 * static_cast<int>(faces.size()), 0, 0});
      faces.push_back(letter - 'a');
    }
    drop(tiles::to_text(tiles::arrange({"row", positions}, faces)));
  }

  void drop(const std::string& content) {
    app->handle({.action = kit::Action::drop, .text = folder.put("dropped", content)});
  }

  void draw() {
    painter.begin_frame();
    app->draw(painter);
  }

  void tap(kit::Event event) {
    for (const kit::Action action : {kit::Action::press, kit::Action::release}) {
      event.action = action;
      app->handle(event);
      if (event.key == Key::letter && action == kit::Action::press) {
        app->handle({.action = kit::Action::text, .text = {event.character}});
      }
    }
  }

  /// Such as "F2 Down Enter S".
  void keys(const std::string& names) {
    const std::map<std::string, Key> named{
        {"Up", Key::up},          {"Down", Key::down},   {"Left", Key::left},
        {"Right", Key::right},    {"Enter", Key::enter}, {"Space", Key::space},
        {"Esc", Key::escape},     {"Home", Key::home},   {"PgUp", Key::page_up},
        {"PgDn", Key::page_down}, {"Tab", Key::tab},     {"Ctrl+Z", Key::undo},
        {"Ctrl+Y", Key::redo}};
    std::istringstream words{names};
    for (std::string name; words >> name;) {
      kit::Event event{.action = {}, .character = name[0], .key = Key::letter};
      if (name.size() > 1) event.key = named.contains(name) ? named.at(name) : Key::function;
      event.writes = event.key == Key::letter || event.key == Key::space;
      if (event.key == Key::function) event.number = std::stoi(name.substr(1));
      tap(event);
    }
  }

  void enter(const std::string& text) {
    app->handle({.action = kit::Action::text, .text = text});
    keys("Enter");
  }

  void click(kit::Box box, Key button = Key::left_button) {
    tap({.action = {}, .place = box.centre(), .key = button});
  }

  /// From the centre of one face to the next, each in one leap.
  void drag(const std::vector<tiles::TilePosition>& path, Key button = Key::left_button) {
    app->handle(
        {.action = kit::Action::press, .place = face(path.front()).centre(), .key = button});
    for (const auto position : path) app->handle({kit::Action::point, face(position).centre()});
    app->handle(
        {.action = kit::Action::release, .place = face(path.back()).centre(), .key = button});
  }

  [[nodiscard]] kit::Box face(tiles::TilePosition position) const {
    return app->table().geometry().face(position);
  }

  /// Presses a key that asks the solver, and waits for the answer.
  std::string advice(const std::string& key = "F7") {
    keys(key);
    while (message().starts_with("Looking")) {
      std::this_thread::yield();
      app->elapse({});
    }
    return message();
  }

  [[nodiscard]] const tiles::Session& session() const { return app->desk().board.session; }
  [[nodiscard]] const Dialog& dialog() const { return *app->desk().dialogs.top(); }

  [[nodiscard]] std::string choices() const {
    std::string labels;
    for (const Choice& one : dialog().parts().choices) labels += ", " + one.label;
    return labels.substr(2);
  }

  [[nodiscard]] kit::Box choice(const std::string& label) const {
    std::size_t index = 0;
    while (dialog().parts().choices.at(index).label != label) ++index;
    return dialog().choice_box(index);
  }

  /// All that is drawn on the table, but for its rim.
  std::vector<std::uint32_t> table_pixels() {
    draw();
    const kit::Box box = app->frame().table().grown(-16);
    const auto pixels = [this](double units) {
      return static_cast<int>(units * painter.pixels_per_unit());
    };
    const SDL_Rect rect{pixels(box.left), pixels(box.top), pixels(box.width), pixels(box.height)};
    std::vector<std::uint32_t> all(static_cast<std::size_t>(rect.w * rect.h));
    SDL_RenderReadPixels(renderer.get(), &rect, SDL_PIXELFORMAT_RGBA32, all.data(), 4 * rect.w);
    return all;
  }

  /// How many pixels of the screen are of a strong red, as no blank tile is.
  int red_pixels() {
    draw();
    SDL_RenderFlush(renderer.get());
    const auto* const first = static_cast<const SDL_Color*>(screen->pixels);
    return static_cast<int>(
        std::count_if(first, first + std::ptrdiff_t{screen->w} * screen->h,
                      [](SDL_Color pixel) { return pixel.r > 2 * pixel.g + 20; }));
  }

  [[nodiscard]] std::string message() const { return app->message().text; }
  [[nodiscard]] std::string title() const { return app->title().substr(sizeof "Solitile -"); }

  // Small, so that the tiles are quick to paint.
  kit::Owned<SDL_Surface> screen{
      SDL_CreateRGBSurfaceWithFormat(0, 240, 180, 32, SDL_PIXELFORMAT_RGBA32), SDL_FreeSurface};
  kit::Owned<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(screen.get()), SDL_DestroyRenderer};
  kit::Painter painter{renderer.get()};
  common::ScratchFolder folder;
  std::optional<common::TileProfile> profile;
  std::optional<App> app;
};

}  // namespace solitile
