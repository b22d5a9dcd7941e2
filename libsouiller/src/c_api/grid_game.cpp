#include "c_api/grid_game.hpp"

#include <stdexcept>

#include "grid/cell_painter.hpp"

namespace souiller::c_api {

std::uint8_t input_number(std::int32_t input) {
  if (input < SOUILLER_INPUT_UP || input > SOUILLER_INPUT_NONE) {
    throw Error("the input is " + std::to_string(input) + "; it must be from 0 to 4");
  }
  return static_cast<std::uint8_t>(input);
}

souiller_picture_size picture_size_of(int width, int height, int scale) {
  const int pixels = detail::checked_scale(scale);
  return {width * pixels, height * pixels};
}

std::optional<Cell> answer_of(souiller_result result, souiller_cell cell) {
  if (result != SOUILLER_OK) {
    throw std::runtime_error("the placement returned " + std::to_string(result) +
                             ", not SOUILLER_OK");
  }
  if (cell.x == -1 && cell.y == -1) return std::nullopt;
  return from_c(cell);
}

}  // namespace souiller::c_api

souiller_result souiller_uniform_below(souiller_generator* rng, int32_t bound, int32_t* number) {
  using souiller::c_api::required;
  return souiller::c_api::guarded([&] {
    int32_t& drawn = required(number, "number");  // First, so that a refused call draws nothing.
    drawn = souiller::uniform_below(required(rng, "rng").engine, bound);
  });
}
