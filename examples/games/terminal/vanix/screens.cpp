#include "terminal/vanix/screens.hpp"

#include <fmt/format.h>

#include "terminal/vanix/game_view.hpp"
#include "terminal/vanix/pages.hpp"

namespace vanix {
namespace {

using common::Flow;

term::Size needed_size(const Flow& flow) {
  return flow.shows_board() ? size_for_game(flow.play().scene()) : smallest_screen;
}

std::string_view head_of(const Art& art, const common::Standing& standing) {
  return art.heads.at(static_cast<std::size_t>(standing.number));
}

std::string keys_of(const Flow& flow, const Art& art) {
  const common::Play& play = flow.play();
  if (flow.screen() == Flow::Screen::watching) return "P pause  Arrows step  R rewind  Esc leave";
  if (flow.screen() == Flow::Screen::settling) return flow.heading();
  if (flow.screen() == Flow::Screen::naming) return "Type your name, then Enter";
  if (flow.screen() == Flow::Screen::ended) return "R restart  Esc menu  Q quit";
  if (play.rounds() == nullptr)
    return play.mode.by_pilot ? "P pause  Esc end  Q quit"
                              : "Arrows steer  P pause  Esc end  Q quit";
  if (play.rounds()->players() == 1)
    return fmt::format("{} Arrows  P pause  Esc end  Q quit", art.heads[0]);
  return fmt::format("{} WASD  {} Arrows  P pause  Esc end", art.heads[0], art.heads[1]);
}

Captions captions_of(const Flow& flow, const Art& art, const common::Report& report) {
  const common::Play& play = flow.play();
  const common::Progress progress = play.progress();
  Captions captions{"", play.caption(), keys_of(flow, art), play.banner()};
  for (const common::Standing& each : report.standings) {
    captions.left += fmt::format("{} {}  ", head_of(art, each), each.counts[0]);
  }
  if (report.points) captions.left += report.score + "  ";
  if (progress.is_replay) {
    captions.left += progress.text();
    if (progress.paused) captions.right = "Paused";
    if (progress.over) captions.right = report.outcome.empty() ? "The end" : report.outcome;
  } else if (report.points) {
    captions.left += fmt::format("High {}", flow.high_score());
  }
  return captions;
}

/// A heading over any standings.
std::vector<std::string> with_standings(const std::string& heading, const Art& art,
                                        const common::Report& report) {
  std::vector<std::string> lines = report.table();
  if (!lines.empty()) lines[0].insert(0, "   ");
  for (std::size_t line = 0; const common::Standing& each : report.ranked())
    lines[++line].insert(0, fmt::format("{} ", head_of(art, each)));
  lines.insert(lines.begin(), heading);
  return lines;
}

void draw_play(term::Frame& frame, const Art& art, const Flow& flow) {
  const common::Play& play = flow.play();
  const common::Scene scene = play.scene();
  const common::Report& report = play.report();
  draw_game(frame, art, scene, captions_of(flow, art, report));
  std::vector<std::string> lines;
  if (flow.screen() == Flow::Screen::naming) {
    const std::string place =
        fmt::format("High score {}, place {}!", report.points.value_or(0), *flow.place() + 1);
    return draw_dialog(frame, art, scene,
                       {flow.heading(), place, "", "Your name:", flow.name().text() + '_'}, {});
  }
  if (flow.screen() == Flow::Screen::paused) {
    lines = {"Paused", "P resumes"};
  } else if (flow.screen() == Flow::Screen::ended) {
    lines = with_standings(flow.heading(), art, report);
    if (report.points) lines.push_back(report.score);
    lines.push_back(fmt::format("Seed {}", play.mode.seed));
  } else if (play.shows_standings()) {
    lines = with_standings(report.outcome, art, report);
  }
  if (!lines.empty()) draw_dialog(frame, art, scene, lines, flow.menu());
}

}  // namespace

bool fits(const Flow& flow, term::Size size) {
  const term::Size needed = needed_size(flow);
  return size.width >= needed.width && size.height >= needed.height;
}

void draw_screen(term::Frame& frame, const Art& art, const Flow& flow) {
  const Flow::Screen screen = flow.screen();
  if (!fits(flow, frame.size())) {
    draw_too_small_page(frame, needed_size(flow));
  } else if (!flow.messages().empty()) {
    draw_message_page(frame, flow.messages().front());
  } else if (flow.shows_board()) {
    draw_play(frame, art, flow);
  } else if (screen == Flow::Screen::leaving) {
    draw_question_page(frame, flow.heading(), flow.at_risk(), flow.menu());
  } else if (screen == Flow::Screen::scores) {
    draw_scores_page(frame, flow.table(), flow.menu());
  } else if (screen == Flow::Screen::options || screen == Flow::Screen::contest_menu) {
    draw_list_page(frame, flow.heading(), flow.menu());
  } else {
    draw_title_page(frame, art, flow.heading(), flow.menu(),
                    std::string{"Arrows choose   Enter confirms   Esc "} +
                        (screen == Flow::Screen::first_menu ? "quits" : "back"));
  }
}

}  // namespace vanix
