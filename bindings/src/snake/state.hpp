// The snake's values as arguments.
#pragma once

#include <span>

#include "snake/arguments.hpp"
#include "souiller/snake/formats/save.hpp"
#include "souiller/snake/rules/start.hpp"
#include "support/snake_game.hpp"

namespace souiller::python {

template <>
struct Argument<snake::Rules> {
  static constexpr std::string_view what = "rules";
  static constexpr std::string_view expected = "a snake.Rules";
};

template <>
struct Argument<snake::Position> {
  static constexpr std::string_view what = "the position";
  static constexpr std::string_view expected = "a snake.Position or a snake.State";
};

template <>
struct Argument<snake::State> {
  static constexpr std::string_view what = "the state";
  static constexpr std::string_view expected = "a snake.State, such as start or resume gives";
};

inline py::bytes bytes_of(std::span<const snake::Input> inputs) {
  return {reinterpret_cast<const char*>(inputs.data()), inputs.size()};
}

}  // namespace souiller::python
