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

std::string keys_of(const Flow& flow, const Art& art) {
  const common::Play& play = flow.play();
  if (flow.screen() == Flow::Screen::watching) return "P pause  Arrows step  R rewind  Esc leave";
  if (flow.screen() == Flow::Screen::settling) return flow.heading();
  if (flow.screen() == Flow::Screen::naming) return "Type your name, then Enter";
  if (flow.screen() == Flow::Screen::ended) return "R restart  Esc menu  Q quit";
  if (play.match() == nullptr)
    return play.mode.by_pilot ? "P pause  Esc end  Q quit"
                              : "Arrows steer  P pause  Esc end  Q quit";
  if (play.match()->rules().players == 1)
    return fmt::format("{} Arrows  P pause  Esc end  Q quit", art.heads[0]);
  return fmt::format("{} WASD  {} Arrows  P pause  Esc end", art.heads[0], art.heads[1]);
}

Captions captions_of(const Flow& flow, const Art& art, const common::Scene& scene) {
  const common::Play& play = flow.play();
  const common::Progress progress = play.progress();
  Captions captions{scene.standings.empty() ? play.score_text() + "  " : "", play.caption(),
                    keys_of(flow, art), play.banner()};
  for (std::size_t snake = 0; snake < scene.standings.size(); ++snake) {
    captions.left += fmt::format("{} {}  ", art.heads.at(snake), scene.standings[snake].wins);
  }
  if (progress.is_replay) {
    captions.left += progress.text();
    if (progress.paused) captions.right = "Paused";
    if (progress.over) captions.right = play.ending().empty() ? "The end" : play.ending();
  } else if (scene.standings.empty()) {
    captions.left += fmt::format("High {}", flow.high_score());
  }
  return captions;
}

void draw_play(term::Frame& frame, const Art& art, const Flow& flow) {
  const common::Play& play = flow.play();
  const common::Scene scene = play.scene();
  draw_game(frame, art, scene, captions_of(flow, art, scene));
  if (flow.screen() == Flow::Screen::paused) {
    draw_dialog(frame, art, scene, {"Paused", "P resumes"}, {});
  } else if (flow.screen() == Flow::Screen::naming) {
    draw_dialog(
        frame, art, scene,
        {flow.heading(), fmt::format("High score {}, place {}!", scene.score, *flow.place() + 1),
         "", "Your name:", flow.name().text() + '_'},
        {});
  } else if (flow.screen() == Flow::Screen::ended) {
    draw_dialog(frame, art, scene,
                {flow.heading(), play.score_text(), fmt::format("Seed {}", play.mode.seed)},
                flow.menu());
  }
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
  } else if (screen == Flow::Screen::options || screen == Flow::Screen::arena_menu) {
    draw_list_page(frame, flow.heading(), flow.menu());
  } else {
    draw_title_page(frame, art, flow.heading(), flow.menu(),
                    std::string{"Arrows choose   Enter confirms   Esc "} +
                        (screen == Flow::Screen::first_menu ? "quits" : "back"));
  }
}

}  // namespace vanix
