#include "sdl/souiller/game_view.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "sdl/souiller/board_view.hpp"

namespace game {
namespace {

using kit::Align;
using kit::Box;
using kit::Painter;
using kit::Point;
using souiller::Cell;
using Seconds = std::chrono::duration<double>;
namespace theme = kit::theme;

constexpr double header_height = 70;
constexpr double footer_height = 48;
constexpr double replay_bar_height = 58;
constexpr double side_margin = 24;

/// An instant between two ticks.
struct Moment {
  const snake::Position& before;
  const snake::Position& after;
  double progress;  ///< From `before` at 0 to `after` at 1.
  double seconds;   ///< Of play. It stands still in a pause.
  double ending;    ///< From 0 when the game ends to 1 when it has settled.

  [[nodiscard]] bool lost() const {
    return after.status() != snake::Status::playing && after.status() != snake::Status::won;
  }
  [[nodiscard]] bool crashed() const { return lost() && after.status() != snake::Status::starved; }
};

Moment moment_of(const snake::Session& session, Seconds since_end) {
  const Seconds period = session.clock().period();
  // The session's clock stops at the last tick, whose move is still to be shown.
  const bool skipped =
      session.ticks_played() > 0 && session.previous().tick() == session.state().tick();
  const double progress =
      skipped ? 1 : std::min(session.clock().progress() + since_end / period, 1.0);
  const double ticks = static_cast<double>(session.state().tick()) + progress;
  return {session.previous(), session.state(), progress, ticks * period.count(),
          std::min(since_end / snake::Session::settling_time, 1.0)};
}

void draw_droppings(const BoardView& board, const Moment& now, const std::vector<Cell>& droppings) {
  for (const Cell cell : droppings) {
    const bool fresh = now.before.at(cell) != snake::Content::dropping;
    board.draw({art::dropping(), centre_of(cell), 0.52 * (fresh ? now.progress : 1)});
  }
}

void draw_food(const BoardView& board, const Moment& now) {
  const double radius = 0.55 + 0.03 * std::sin(now.seconds * 6);
  const auto draw_apple = [&](Cell cell, double size) {
    board.draw({art::glow(), centre_of(cell), 1.3, art::alarm.faded(0.6 * size)});
    board.draw({art::apple(), centre_of(cell), radius * size});
  };
  if (now.after.events().ate) {
    const Cell eaten = now.after.head();
    draw_apple(eaten, 1 - now.progress * now.progress);
    board.draw({art::ring(), centre_of(eaten), 0.5 + 0.7 * now.progress,
                art::gold.faded(1 - now.progress)});
  }
  if (const std::optional<Cell> food = now.after.food()) {
    draw_apple(*food, food == now.before.food() ? 1 : std::sqrt(now.progress));
  }
}

art::Face face_at(const Moment& now) {
  if (now.lost()) return art::Face::dead;
  return std::fmod(now.seconds, 1.8) > 1.5 ? art::Face::tongue_out : art::Face::calm;
}

void draw_snake(const BoardView& board, const Moment& now) {
  const Spine spine{now.before, now.after, now.progress};
  const Point ahead = offset_of(now.after.heading());
  std::vector<Stamp> figure =
      snake_figure(spine, now.crashed() ? ahead : gaze(spine, now.after.heading()), face_at(now));
  if (now.crashed()) {
    const double bump = std::sin(std::min(now.ending * 4, 1.0) * std::numbers::pi);
    figure.back().centre = figure.back().centre + ahead * (0.25 * bump);
  }
  for (const Stamp& stamp : figure) board.draw(stamp);
}

/// A ring that closes on what the snake hit.
void draw_crash(const BoardView& board, const Moment& now) {
  const Cell head = now.after.head();
  const std::optional<Cell> hit = now.after.neighbour(head, now.after.heading());
  const Point place =
      hit ? centre_of(*hit) : centre_of(head) + offset_of(now.after.heading()) * 0.5;
  const double closed = std::min(now.ending * 3, 1.0);
  board.draw({art::ring(), place, 1.6 - 0.85 * closed, art::alarm.faded(closed)});
}

void draw_header(Painter& painter, Box frame, const snake::Position& position,
                 std::size_t droppings, const std::string& mode, std::int64_t high_score) {
  const double y = frame.top - 31;
  double x = frame.left;
  const auto counter = [&](const kit::Sprite& icon, const std::string& count, kit::Colour colour) {
    const kit::TextStyle style{28, colour, true, Align::left};
    painter.draw(icon, {x + 18, y - 1}, 18);
    painter.write(count, {x + 44, y}, style);
    x += std::max(painter.width_of(count, style) + 70, 120.0);
  };
  counter(art::apple(), std::to_string(position.score()), theme::text);
  if (position.rules().meals_per_dropping > 0) {
    counter(art::dropping(), std::to_string(droppings), theme::quiet_text);
  }
  if (high_score > 0) {
    const std::string best = "Best " + std::to_string(std::max(high_score, position.score()));
    const kit::TextStyle style{20, position.score() > high_score ? theme::accent : art::gold, true,
                               Align::left};
    painter.write(best, {x, y + 2}, style);
    x += painter.width_of(best, style) + 24;
  }
  painter.write_within(frame.right() - 4 - x, mode, {frame.right() - 4, y + 2},
                       {20, theme::quiet_text, false, Align::right});
}

void draw_meter(Painter& painter, Box frame, const Moment& now) {
  const double left =
      now.before.time_left() * (1 - now.progress) + now.after.time_left() * now.progress;
  const double share = std::min(left / now.after.rules().time_limit, 1.0);
  const kit::Colour colour = share > 0.35
                                 ? mix(art::gold, theme::accent, std::min((share - 0.35) * 5, 1.0))
                                 : mix(art::gold, art::alarm, std::min((0.35 - share) * 6, 1.0));
  Box bar{frame.left, frame.bottom() + 12, frame.width, 16};
  painter.fill(bar, theme::button, 8);
  bar.width *= share;
  painter.fill(bar, colour, 8);
}

}  // namespace

Point draw_game(Painter& painter, const snake::Session& session, const std::string& mode,
                std::chrono::nanoseconds since_end, std::int64_t high_score) {
  const Moment now = moment_of(session, since_end);
  const snake::Rules& rules = now.after.rules();
  const std::vector<Cell> droppings = now.after.droppings();
  const Box page = painter.page();
  const BoardView board{painter,
                        rules,
                        {side_margin, header_height, page.width - 2 * side_margin,
                         page.height - header_height - footer_height -
                             (session.shows_replay() ? replay_bar_height : 0)}};

  board.draw_ground();
  if (rules.wrap) painter.clip(board.box());
  draw_food(board, now);
  draw_droppings(board, now, droppings);
  draw_snake(board, now);
  if (now.crashed()) draw_crash(board, now);
  painter.clip(std::nullopt);

  const Box frame = board.box().grown(BoardView::frame_width);
  // A narrow board's header reaches beyond it.
  draw_header(painter, Box::around(frame.centre(), std::max(frame.width, 560.0), frame.height),
              now.after, droppings.size(), mode, high_score);
  if (rules.time_limit > 0) draw_meter(painter, frame, now);
  return board.to_page(centre_of(now.after.head()));
}

void draw_replay_bar(Painter& painter, const snake::Session& session, const std::string& status,
                     const std::string& keys) {
  const Box page = painter.page();
  Box bar{side_margin, page.bottom() - replay_bar_height + 4, page.width - 2 * side_margin, 6};
  const double y = page.bottom() - 24;
  painter.write_within(bar.width * 0.42, status, {bar.left, y},
                       {17, theme::text, true, Align::left});
  painter.write(keys, {bar.right(), y}, {16, theme::quiet_text, false, Align::right});
  painter.fill(bar, theme::button, 3);
  bar.width *= static_cast<double>(session.ticks_played()) /
               std::max(static_cast<double>(session.ticks_recorded()), 1.0);
  painter.fill(bar, theme::quiet_text, 3);
  painter.draw(art::bead(), {bar.right(), bar.centre().y}, 8, theme::text);
}

}  // namespace game
