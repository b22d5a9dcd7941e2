#include "souiller/snake/play/turn_queue.hpp"

namespace souiller::snake {

void TurnQueue::push(Input input, Input heading) {
  detail::require_valid(input);
  const Input last = turns_.empty() ? heading : turns_.back();
  if (steer(last, input) != last && turns_.size() < capacity) turns_.push_back(input);
}

void TurnQueue::replace(Input input, Input heading) {
  detail::require_valid(input);
  if (input == Input::none || steer(heading, input) != input) return;
  clear();
  push(input, heading);
}

Input TurnQueue::pop() {
  if (turns_.empty()) return Input::none;
  const Input oldest = turns_.front();
  turns_.erase(turns_.begin());
  return oldest;
}

}  // namespace souiller::snake
