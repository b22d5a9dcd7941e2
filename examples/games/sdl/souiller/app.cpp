#include "sdl/souiller/app.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sdl/souiller/art.hpp"
#include "sdl/souiller/game_view.hpp"
#include "sdl/souiller/pages.hpp"

namespace game {
namespace {

using kit::Action;

constexpr std::size_t messages_at_once = 3;

std::string replay_status(const common::Play& play) {
  const std::string status = play.progress().text();
  const std::string& outcome = play.report().outcome;
  if (!outcome.empty()) return status + ": " + outcome;
  return play.progress().paused ? status + ", paused" : status;
}

}  // namespace

void App::handle(const kit::Event& event) {
  const Action action = event.action;
  const Screen screen = flow_.screen();
  if (action == Action::command || action == Action::text || action == Action::click ||
      action == Action::drop) {
    flow_.dismiss_messages(messages_at_once);
  }
  if (action == Action::command) flow_.handle(event.command, event.player);
  if (action == Action::interrupt) flow_.handle(common::Command::interrupt);
  if (action == Action::text) flow_.type(event.text);
  if (action == Action::drop) flow_.open_file(event.text);
  if (action == Action::click && screen == Screen::watching) flow_.handle(common::Command::pause);
  const std::optional<std::size_t> item = menu_.item_at(event.place);
  if (item && (action == Action::point || action == Action::click)) {
    flow_.select(*item);
    if (action == Action::click) flow_.handle(menu_.click_at(event.place));
  }
  if (flow_.screen() != screen) menu_.box = {};
}

bool App::agree_to_close() {
  flow_.suspend_and_quit();
  menu_.box = {};
  return flow_.finished();
}

void App::draw(kit::Painter& painter) {
  const Screen screen = flow_.screen();
  if (flow_.shows_board()) {
    draw_play(painter);
  } else if (screen == Screen::scores) {
    draw_scores_page(painter, flow_.table(), menu_, "Arrows change the mode   ·   Esc goes back");
  } else if (screen == Screen::options || screen == Screen::contest_menu) {
    draw_list_page(painter, flow_.heading(), menu_, "Arrows choose and change   ·   Esc goes back");
  } else if (screen == Screen::leaving) {
    draw_list_page(painter, flow_.heading(), menu_, "Enter confirms   ·   Esc goes back");
    draw_messages(painter, {&flow_.at_risk(), 1});
  } else {
    draw_title_page(painter, flow_.heading(), menu_,
                    std::string{"Arrows choose   ·   Enter confirms   ·   Esc "} +
                        (screen == Screen::first_menu ? "quits" : "goes back"));
  }
  draw_messages(painter,
                flow_.messages().first(std::min(flow_.messages().size(), messages_at_once)));
}

void App::draw_play(kit::Painter& painter) {
  const common::Play& play = flow_.play();
  const common::Progress progress = play.progress();
  const Screen screen = flow_.screen();
  const kit::Point head = draw_game(painter, play, flow_.high_score());
  const common::Report& report = play.report();
  Dialog dialog{flow_.heading(), report.points ? report.score : "",
                fmt::format("Seed {}", play.mode.seed), report};
  if (flow_.place()) dialog.text += fmt::format("   ·   No. {}", *flow_.place() + 1);
  if (screen == Screen::paused) dialog.note = "P resumes   ·   Esc ends the game";
  if (screen == Screen::naming)
    dialog = {"A high score!", dialog.text, "Type, or spell with the arrows", {}, &flow_.name()};
  if (!flow_.menu().items.empty()) {
    draw_dialog(painter, dialog, menu_, head);
  } else if (play.shows_standings()) {
    draw_dialog(painter, {report.outcome, "", "", report}, menu_, head);
  }
  if (screen != Screen::watching) return;
  const char* const enter = progress.paused ? "plays" : "pauses";
  draw_replay_bar(painter, progress, replay_status(play),
                  fmt::format("← → step   ·   ↓ ↑ jump {}   ·   Enter {}   ·   Esc leaves",
                              common::replay_jump, progress.over ? "restarts" : enter));
}

std::string App::title() const {
  const auto joined = [](std::initializer_list<std::string> parts) {
    return fmt::format("Souiller - {}", fmt::join(parts, " - "));
  };
  switch (flow_.screen()) {
    case Screen::first_menu:
      return joined({"Menu"});
    case Screen::skill_menu:
      return joined({flow_.options().timed ? "Timed" : "Untimed"});
    case Screen::scores:
      return joined({"Scores", flow_.table().title});
    case Screen::naming:
      return joined({"A high score!", "Name: " + flow_.name().text()});
    case Screen::watching:
      return joined({flow_.play().caption(), replay_status(flow_.play())});
    case Screen::playing:
    case Screen::settling:
      return joined({flow_.play().caption(), flow_.play().report().score});
    case Screen::paused:
    case Screen::ended:
      return joined({flow_.heading(), flow_.play().caption(), flow_.play().report().score});
    default:
      return joined({flow_.heading()});
  }
}

kit::Bitmap App::icon() const {
  return {"icon", 64, 64, [] {
            kit::Canvas canvas{32};
            canvas.set_view({30, 32}, 50);
            const kit::Sprite head = art::portrait(0);
            head.paint(canvas, head.variant);
            return canvas.bytes();
          }};
}

}  // namespace game
