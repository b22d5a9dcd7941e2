#include "c_api/cells.hpp"

namespace souiller::c_api {

snake::Input input_of(std::int32_t number) {
  detail::require_range("the input", number, SOUILLER_INPUT_UP, SOUILLER_INPUT_NONE);
  return static_cast<snake::Input>(number);
}

std::optional<snake::Level> level_of(const char* maze, const char* level, std::size_t length) {
  if (maze != nullptr && level != nullptr)
    throw Error("rules has both maze and level; give only one");
  if (level != nullptr && length == 0)
    throw Error("level_length is 0; set it to the level's bytes");
  if (maze != nullptr) return snake::maze(maze);
  if (level != nullptr) return snake::level_from_text(text_of(level, length), "the level");
  return std::nullopt;
}

SceneLists lists_of(const souiller_scene* scene) {
  const souiller_scene in = read_struct(scene, "scene");
  SceneLists lists{{},
                   cells_of(in.food, in.food_count, "food"),
                   cells_of(in.droppings, in.dropping_count, "droppings")};
  const souiller_cell* next = in.bodies;
  for (const std::int32_t length :
       vector_of(in.lengths, in.snake_count, "lengths", std::identity{})) {
    lists.bodies.push_back(cells_of(next, length, "bodies"));
    next += length;
  }
  return lists;
}

souiller_plug_ins plug_ins_of(const souiller_plug_ins* given) {
  return given != nullptr ? read_struct(given, "plug_ins") : souiller_plug_ins{};
}

}  // namespace souiller::c_api

souiller_result souiller_uniform_below(souiller_generator* rng, int32_t bound, int32_t* number) {
  using souiller::c_api::required;
  return souiller::c_api::guarded([&] {
    int32_t& drawn = required(number, "number");  // First, so that a refused call draws nothing.
    drawn = souiller::uniform_below(required(rng, "rng").engine, bound);
  });
}
