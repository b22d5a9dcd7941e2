// Souiller in a window: the arrows steer, P pauses, R restarts and Esc quits. The library has the
// rules, the clock and the queue of turns, so this file only reads keys and draws.
#define SDL_MAIN_HANDLED
#include <array>
#include <chrono>
#include <map>
#include <random>
#include <string>

#include <SDL.h>
#include <souiller/souiller.hpp>

namespace snake = souiller::snake;
using Clock = std::chrono::steady_clock;

constexpr int cell_size = 24;
constexpr int bar_height = 40;  // Below the board, for the score and the meter.

snake::Session new_game() {
  const snake::Rules rules = snake::souiller_rules(/*skill=*/2);
  return {snake::start(rules, std::random_device{}(), snake::Fair{}),
          std::chrono::milliseconds{110}};
}

void fill(SDL_Renderer* renderer, SDL_Rect box, SDL_Color colour) {
  SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderFillRect(renderer, &box);
}

/// In the order of snake::Content: empty, wall, body, head, food and dropping.
constexpr std::array<SDL_Color, 6> colours{{{24, 44, 34, 255},
                                            {140, 150, 160, 255},
                                            {60, 170, 90, 255},
                                            {210, 255, 130, 255},
                                            {240, 60, 60, 255},
                                            {160, 100, 50, 255}}};
constexpr SDL_Color gold{250, 200, 70, 255};

/// SDL has no font. Each character is 3 x 5 dots, and each octal figure here is one of its rows.
const std::map<char, int> font{
    {'0', 075557}, {'1', 026227}, {'2', 071747}, {'3', 071717}, {'4', 055711}, {'5', 074717},
    {'6', 074757}, {'7', 071111}, {'8', 075757}, {'9', 075717}, {'A', 025755}, {'D', 065556},
    {'E', 074647}, {'G', 034553}, {'M', 057755}, {'N', 065555}, {'O', 025552}, {'P', 065644},
    {'R', 065655}, {'S', 034216}, {'T', 072222}, {'U', 055557}, {'V', 055552}, {'W', 055775},
    {'Y', 055222}, {' ', 0}};

/// `dot` is the side of a dot in pixels. A character takes four dots, with the gap after it.
void draw_text(SDL_Renderer* renderer, const std::string& text, int left, int top, int dot) {
  for (const char character : text) {
    for (int place = 0; place < 15; ++place) {
      const SDL_Rect box{left + place % 3 * dot, top + place / 3 * dot, dot, dot};
      if ((font.at(character) >> (14 - place) & 1) != 0) fill(renderer, box, gold);
    }
    left += 4 * dot;
  }
}

/// A band across the middle of the board, with a heading and a hint.
void draw_banner(SDL_Renderer* renderer, const snake::Rules& rules, const std::string& heading,
                 const std::string& hint) {
  const SDL_Point middle{rules.width * cell_size / 2, rules.height * cell_size / 2};
  const auto draw_centred = [&](const std::string& text, int top, int dot) {
    draw_text(renderer, text, middle.x - static_cast<int>(text.size()) * 2 * dot, top, dot);
  };
  fill(renderer, {0, middle.y - 56, 2 * middle.x, 112}, {0, 0, 0, 200});
  draw_centred(heading, middle.y - 40, 8);
  draw_centred(hint, middle.y + 20, 4);
}

void draw(SDL_Renderer* renderer, const snake::Session& session) {
  const snake::State& state = session.state();
  const snake::Rules& rules = state.rules();
  SDL_SetRenderDrawColor(renderer, 12, 22, 17, SDL_ALPHA_OPAQUE);
  SDL_RenderClear(renderer);
  for (int y = 0; y < rules.height; ++y) {
    for (int x = 0; x < rules.width; ++x) {
      const SDL_Color colour = colours.at(static_cast<std::size_t>(state.at({x, y})));
      fill(renderer, {x * cell_size, y * cell_size, cell_size - 1, cell_size - 1}, colour);
    }
  }
  const int top = rules.height * cell_size + 10;
  const int meter = (rules.width * cell_size - 100) * state.time_left() / rules.time_limit;
  draw_text(renderer, std::to_string(state.score()), 12, top, 4);
  fill(renderer, {88, top, meter, 20}, gold);
  if (session.over()) {
    const bool won = state.status() == snake::Status::won;
    draw_banner(renderer, rules, won ? "YOU WON" : "GAME OVER", "R RESTARTS");
  } else if (session.paused()) {
    draw_banner(renderer, rules, "PAUSED", "P RESUMES");
  }
  SDL_RenderPresent(renderer);
}

std::string title_of(const snake::Session& session) {
  const std::string title = "Souiller - score " + std::to_string(session.state().score());
  if (session.state().status() == snake::Status::won) return title + ", you won (R restarts)";
  if (session.over()) return title + ", game over (R restarts)";
  return session.paused() ? title + ", paused" : title;
}

/// Returns false once the player has quit.
bool read_keys(snake::Session& session) {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (event.type == SDL_QUIT) return false;
    if (event.type != SDL_KEYDOWN || event.key.repeat != 0) continue;
    const SDL_Keycode key = event.key.keysym.sym;
    if (key == SDLK_UP) session.steer(snake::Input::up);
    if (key == SDLK_RIGHT) session.steer(snake::Input::right);
    if (key == SDLK_DOWN) session.steer(snake::Input::down);
    if (key == SDLK_LEFT) session.steer(snake::Input::left);
    if (key == SDLK_p) session.set_paused(!session.paused());
    if (key == SDLK_r) session = new_game();
    if (key == SDLK_ESCAPE) return false;
  }
  return true;
}

int main() {
  snake::Session session = new_game();
  const int width = session.state().rules().width * cell_size;
  const int height = session.state().rules().height * cell_size + bar_height;
  SDL_Window* window = nullptr;
  SDL_Renderer* renderer = nullptr;
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer) != 0) {
    SDL_Log("There is no window: %s", SDL_GetError());
    return 1;
  }
  SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
  for (Clock::time_point before = Clock::now(); read_keys(session); SDL_Delay(10)) {
    const Clock::time_point now = Clock::now();
    session.elapse(now - before);
    before = now;
    draw(renderer, session);
    SDL_SetWindowTitle(window, title_of(session).c_str());
  }
  SDL_DestroyRenderer(renderer);
  SDL_DestroyWindow(window);
  SDL_Quit();
  return 0;
}
