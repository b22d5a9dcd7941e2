// A baseline, as in most first snake games: pick a cell, walk a list of the body, and retry on a
// hit.
#include <algorithm>
#include <deque>

#include "placement/strategy.hpp"

namespace souiller::bench {
namespace {

class Beginner {
 public:
  explicit Beginner(const snake::Position& position)
      : body_(position.body().begin(), position.body().end()), droppings_(position.droppings()) {}

  void track(Cell /*vacated*/, const snake::Position& position) {
    body_.push_front(position.head());
    if (std::ssize(body_) > position.length()) body_.pop_back();
  }

  template <class Rng>
  std::optional<Cell> operator()(const snake::Position& position, Rng& rng) const {
    while (true) {
      const Cell cell{uniform_below(rng, position.rules().width),
                      uniform_below(rng, position.rules().height)};
      if (std::find(body_.begin(), body_.end(), cell) == body_.end() &&
          std::find(droppings_.begin(), droppings_.end(), cell) == droppings_.end()) {
        return cell;
      }
    }
  }

 private:
  std::deque<Cell> body_;
  std::vector<Cell> droppings_;
};

const bool beginner_added = add_strategy<Beginner>("beginner");

}  // namespace
}  // namespace souiller::bench
