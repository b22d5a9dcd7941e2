#pragma once

#include <memory>
#include <vector>

#include "arena/arguments.hpp"

namespace souiller::python {

/// Python's `arena.Snake`. It reads its position only when it is asked.
struct SnakeView {
  std::shared_ptr<const arena::Position> position;
  int number;

  [[nodiscard]] arena::Snake shown() const { return position->snake(number); }
  [[nodiscard]] std::vector<Cell> body() const { return position->body(number); }

  friend bool operator==(const SnakeView& a, const SnakeView& b) {
    return a.shown() == b.shown() && a.body() == b.body();
  }
};

template <>
struct Argument<SnakeView> {
  static constexpr std::string_view what = "self";
  static constexpr std::string_view expected = "an arena.Snake";
};

}  // namespace souiller::python
