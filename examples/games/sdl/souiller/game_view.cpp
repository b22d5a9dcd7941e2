#include "sdl/souiller/game_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "sdl/souiller/board_view.hpp"
#include "sdl/souiller/countdown_view.hpp"

namespace game {
namespace {

using common::Scene;
using kit::Align;
using kit::Box;
using kit::Painter;
using kit::Point;
using Seconds = std::chrono::duration<double>;
namespace theme = kit::theme;

constexpr double header_height = 70;
constexpr double footer_height = 48;
constexpr double replay_bar_height = 58;
constexpr double side_margin = 24;

/// An instant between two ticks.
struct Moment {
  double progress;  ///< From the tick before at 0 to the last at 1.
  double seconds;   ///< Of play. It stands still in a pause.
  double ending;    ///< From 0 at a crash to 1 when that has settled.
};

Moment moment_of(const common::Progress& at) {
  const Seconds period = at.clock.period();
  const double progress = at.clock.progress();
  return {progress, (static_cast<double>(at.ticks_played) + progress) * period.count(),
          at.halted ? at.ending() : 1};
}

void draw_items(const BoardView& board, const Scene& scene, const Moment& now) {
  const double radius = 0.55 + 0.03 * std::sin(now.seconds * 6);
  const auto draw_apple = [&](souiller::Cell cell, double size) {
    board.draw({art::glow(), centre_of(cell), 1.3, art::alarm.faded(0.6 * size)});
    board.draw({art::apple(), centre_of(cell), radius * size});
  };
  for (const Scene::Snake& shown : scene.snakes) {
    if (!shown.events.meal) continue;
    draw_apple(*shown.events.meal, 1 - now.progress * now.progress);
    board.draw({art::ring(), centre_of(*shown.events.meal), 0.5 + 0.7 * now.progress,
                theme::gold.faded(1 - now.progress)});
  }
  for (const auto [cell, fresh] : scene.food) draw_apple(cell, fresh ? std::sqrt(now.progress) : 1);
  if (const auto& gold = scene.gold) {
    // A ring closes on it as its time runs out.
    const double share = (gold->turns_left - now.progress) / common::Tour::golden_turns;
    board.draw({art::glow(), centre_of(gold->cell), 1.6, theme::gold});
    board.draw({art::ring(), centre_of(gold->cell), 0.4 + share, theme::gold.faded(0.7)});
    board.draw({art::apple(true), centre_of(gold->cell), radius});
  }
  for (const auto [cell, fresh] : scene.droppings)
    board.draw({art::dropping(), centre_of(cell), 0.52 * (fresh ? now.progress : 1)});
}

void draw_snake(const BoardView& board, const Scene& scene, const Scene::Snake& shown,
                const Moment& now) {
  const Spine spine{shown, now.progress};
  const Point ahead = offset_of(shown.heading);
  const bool crashed = shown.fate == Scene::Fate::crashed;
  art::Face face = std::fmod(now.seconds, 1.8) > 1.5 ? art::Face::tongue_out : art::Face::calm;
  if (shown.fate != Scene::Fate::alive) face = art::Face::dead;
  std::vector<Stamp> figure =
      snake_figure(shown.number, spine, crashed ? ahead : spine.gaze(shown.heading), face);
  if (crashed) {
    const double bump = std::sin(std::min(now.ending * 4, 1.0) * std::numbers::pi);
    figure.back().centre = figure.back().centre + ahead * (0.25 * bump);
  }
  if (shown.events.crash) {
    // A ring closes on what it hit, or on the edge.
    const Point hit{std::clamp<double>(shown.events.crash->x, -0.5, scene.width - 0.5),
                    std::clamp<double>(shown.events.crash->y, -0.5, scene.height - 0.5)};
    const double closed = std::min(now.ending * 3, 1.0);
    figure.push_back({art::ring(), hit, 1.6 - 0.85 * closed, art::alarm.faded(closed)});
  }
  for (const Stamp& stamp : figure) board.draw(stamp);
}

void draw_header(Painter& painter, Box frame, const Scene& scene, const common::Report& report,
                 const std::string& caption, std::int64_t high_score) {
  const double y = frame.top - 31;
  double x = frame.left;
  const auto counter = [&](const kit::Sprite& icon, double radius, std::int64_t count,
                           kit::Colour colour, double least_width) {
    const kit::TextStyle style{28, colour, true, Align::left};
    painter.draw(icon, {x + 18, y - 1}, radius, kit::white.faded(colour.alpha));
    painter.write(std::to_string(count), {x + 44, y}, style);
    x += std::max(painter.width_of(std::to_string(count), style) + 70, least_width);
  };
  for (const common::Standing& each : report.standings) {
    counter(art::portrait(each.number, each.alive), 32, each.counts[0],
            theme::text.faded(each.alive ? 1 : 0.5), 0);
  }
  if (report.points) counter(art::apple(), 18, *report.points, theme::text, 120);
  if (report.standings.empty() && scene.has_droppings)
    counter(art::dropping(), 18, std::ssize(scene.droppings), theme::quiet_text, 120);
  if (high_score > 0) {
    const std::string best = "Best " + std::to_string(high_score);
    const kit::TextStyle style{20, report.points >= high_score ? theme::accent : theme::gold, true,
                               Align::left};
    painter.write(best, {x, y + 2}, style);
    x += painter.width_of(best, style) + 24;
  }
  painter.write_within(frame.right() - 4 - x, caption, {frame.right() - 4, y + 2},
                       {20, theme::quiet_text, false, Align::right});
}

void draw_meters(Painter& painter, Box frame, const Scene& scene, const Moment& now) {
  constexpr double gap = 24;
  const double pitch =
      (frame.width + gap) / std::max(static_cast<double>(scene.meters.size()), 1.0);
  for (std::size_t player = 0; player < scene.meters.size(); ++player) {
    const double share =
        std::lerp(scene.meters[player].before, scene.meters[player].after, now.progress);
    const kit::Colour full = art::looks.at(player).skin;
    const kit::Colour colour =
        share > 0.35 ? mix(theme::gold, full, std::min((share - 0.35) * 5, 1.0))
                     : mix(theme::gold, art::alarm, std::min((0.35 - share) * 6, 1.0));
    Box bar{frame.left + pitch * static_cast<double>(player), frame.bottom() + 12, pitch - gap, 16};
    painter.fill(bar, theme::button, 8);
    bar.width *= share;
    painter.fill(bar, colour, 8);
  }
}

}  // namespace

Point draw_game(Painter& painter, const common::Play& play, std::int64_t high_score) {
  const Scene scene = play.scene();
  const common::Report& report = play.report();
  const Moment now = moment_of(play.progress());
  const Box page = painter.page();
  const BoardView board{painter,
                        scene,
                        {side_margin, header_height, page.width - 2 * side_margin,
                         page.height - header_height - footer_height -
                             (play.progress().is_replay ? replay_bar_height : 0)}};
  board.draw_ground();
  if (scene.wrap) painter.clip(board.box());
  draw_items(board, scene, now);
  for (const Scene::Snake& shown : scene.snakes) draw_snake(board, scene, shown, now);
  for (const souiller::arena::Portal portal : scene.portals) {
    for (const souiller::Cell end : {portal.a, portal.b})
      board.draw({art::portal(), centre_of(end), 0.62});
  }
  painter.clip(std::nullopt);

  const Box frame = board.box().grown(BoardView::frame_width);
  // A narrow board's header reaches beyond it.
  draw_header(
      painter,
      Box::around(frame.centre(), std::max(frame.width, report.standings.empty() ? 560.0 : 760.0),
                  frame.height),
      scene, report, play.caption(), high_score);
  draw_meters(painter, frame, scene, now);
  if (!play.banner().empty()) draw_countdown(painter, board, scene, play);
  return scene.snakes.empty() ? Point{}
                              : board.to_page(centre_of(scene.snakes.front().body.front().cell));
}

void draw_replay_bar(Painter& painter, const common::Progress& progress, const std::string& status,
                     const std::string& keys) {
  const Box page = painter.page();
  Box bar{side_margin, page.bottom() - replay_bar_height + 4, page.width - 2 * side_margin, 6};
  const double y = page.bottom() - 24;
  painter.write_within(bar.width * 0.42, status, {bar.left, y},
                       {17, theme::text, true, Align::left});
  painter.write(keys, {bar.right(), y}, {16, theme::quiet_text, false, Align::right});
  painter.fill(bar, theme::button, 3);
  bar.width *= static_cast<double>(progress.ticks_played) /
               std::max(static_cast<double>(progress.ticks_in_all), 1.0);
  painter.fill(bar, theme::quiet_text, 3);
  painter.draw(art::bead(), {bar.right(), bar.centre().y}, 8, theme::text);
}

}  // namespace game
