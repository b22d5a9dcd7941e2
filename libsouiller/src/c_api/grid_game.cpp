#include "c_api/grid_game.hpp"

namespace souiller::c_api {

std::uint8_t input_number(std::int32_t input) {
  if (input < SOUILLER_INPUT_UP || input > SOUILLER_INPUT_NONE) {
    throw Error("the input is " + std::to_string(input) + "; it must be from 0 to 4");
  }
  return static_cast<std::uint8_t>(input);
}

}  // namespace souiller::c_api

souiller_result souiller_uniform_below(souiller_generator* rng, int32_t bound, int32_t* number) {
  using souiller::c_api::required;
  return souiller::c_api::guarded([&] {
    int32_t& drawn = required(number, "number");  // First, so that a refused call draws nothing.
    drawn = souiller::uniform_below(required(rng, "rng").engine, bound);
  });
}
