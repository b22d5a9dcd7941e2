#include "sdl/solitile/adviser.hpp"

#include <chrono>

namespace solitile {

void Adviser::ask(const tiles::Game& game) {
  cancel();
  cancelled_ = false;
  answer_ = std::async(std::launch::async, [this, game] {
    return tiles::advise(game, tiles::default_budget, [this] { return cancelled_.load(); });
  });
}

void Adviser::cancel() {
  cancelled_ = true;
  answer_ = {};  // Joins the thread.
}

std::optional<tiles::Advice> Adviser::take() {
  if (!thinking() || answer_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
    return std::nullopt;
  }
  return answer_.get();
}

}  // namespace solitile
