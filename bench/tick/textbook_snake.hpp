#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "souiller/snake/rules/state.hpp"

namespace souiller::bench {

/// The baseline: a mutable snake as a textbook has it, with a deque and a byte grid. It knows no
/// timer, droppings or wrapping, and retries random cells for its food.
class TextbookSnake {
 public:
  explicit TextbookSnake(const snake::State& state)
      : width_(state.rules().width),
        height_(state.rules().height),
        taken_(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_)),
        body_(state.body().begin(), state.body().end()),
        food_(*state.food()),
        heading_(static_cast<int>(state.heading())),
        rng_(Pcg32::from_words({state.rng().words()[0], state.rng().words()[1]})) {
    for (const Cell cell : body_) taken(cell) = 1;
  }

  void tick(snake::Input input) {
    if (dead_) return;
    const int turn = static_cast<int>(input);
    if (turn != 4 && turn != (heading_ ^ 2)) heading_ = turn;
    const Cell offset = offsets[static_cast<std::size_t>(heading_)];
    const Cell head{body_.front().x + offset.x, body_.front().y + offset.y};
    const bool eats = head == food_;
    if (!eats) {
      taken(body_.back()) = 0;
      body_.pop_back();
    }
    dead_ = head.x < 0 || head.y < 0 || head.x >= width_ || head.y >= height_ || taken(head) != 0;
    if (dead_) return;
    body_.push_front(head);
    taken(head) = 1;
    if (eats) eat();
  }

  [[nodiscard]] int meals() const { return meals_; }

 private:
  static constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

  std::uint8_t& taken(Cell cell) {
    const int index = cell.y * width_ + cell.x;
    return taken_[static_cast<std::size_t>(index)];
  }

  void eat() {
    ++meals_;
    do {
      const int index = uniform_below(rng_, width_ * height_);
      food_ = {index % width_, index / width_};
    } while (taken(food_) != 0);
  }

  int width_;
  int height_;
  std::vector<std::uint8_t> taken_;
  std::deque<Cell> body_;
  Cell food_;
  int heading_;
  int meals_ = 0;
  bool dead_ = false;
  Pcg32 rng_;
};

}  // namespace souiller::bench
