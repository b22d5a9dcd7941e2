// The tile game's values as arguments, and the parts of its module.
#pragma once

#include "souiller/python.hpp"
#include "souiller/tiles/batch/batch.hpp"
#include "souiller/tiles/formats/layout_text.hpp"
#include "souiller/tiles/formats/save.hpp"
#include "souiller/tiles/views/picture.hpp"

namespace souiller::python {

template <>
struct Argument<tiles::Move> : IntegersArgument<tiles::Move, 2, "a pair of tile numbers"> {};

template <>
struct Returned<tiles::Move> {
  static std::tuple<int, int> of(tiles::Move move) { return {move.first, move.second}; }
};

template <>
inline constexpr ItemLimit most_items<tiles::Move>{tiles::max_tiles / 2};

using LayoutOrName = OrName<tiles::Layout, &tiles::layout>;

template <>
struct Binding<tiles::Task> : DefaultBinding<tiles::Task> {
  static Config default_config() { return {tiles::layout("turtle")}; }
  static auto leading_keywords() {
    const auto set = [](Config& config, const LayoutOrName& layout) { config.layout = layout; };
    return std::tuple{field("layout", &Config::layout, set, "The layout of each new episode.")};
  }
  static auto keywords() {
    return std::tuple{field("solvable", &Config::solvable, "As for `deal`."),
                      field("strict", &Config::strict,
                            "Whether an illegal action is an Error while there is a legal one.")};
  }

  static constexpr const char* state_doc =
      "A layout, each tile's face, and which are gone. It never changes, and prints as its board.";
  static constexpr const char* batch_doc = R"(
Actions are those of `action_of`. An illegal one changes nothing. The rewards are 'pair', which is
1, and 'win', 'stuck' and 'illegal', which are 0. Beside the observation come 'tiles_left',
'status', 'illegal' and 'action_mask', which marks the legal actions, or all if none is.)";
  static constexpr const char* step_doc =
      "The state one move later. A move is the numbers of two free tiles of one face.";
  static constexpr ItemLimit most_moves = most_items<Move>;
  using MoveArgument = Move;
  static Move to_move(Move move, const State& /*state*/) { return move; }
  static Shape move_shape(const State& /*state*/) { return {2}; }
  static int move_bound() { return tiles::max_tiles; }
  static Move move_of(std::span<const int> numbers) { return {numbers[0], numbers[1]}; }

  using Replay = Raw<tiles::Game>;
  static py::object replay_of(const engine::History<State>& history) {
    tiles::Game game{history.first()};
    for (const Move move : history.moves()) game.play(move);
    return py::cast(std::move(game));
  }

  static State like() { return tiles::deal(tiles::layout("turtle"), 0, /*solvable=*/false); }
  /// It reads the present state of any saved game.
  static Result<State> read_state(std::string_view text, const State& /*like*/,
                                  std::string_view source, const std::function<void()>& /*poll*/) {
    return tiles::try_state_from_text(text, source);
  }
};

/// Lets a class print, and a notebook draw it, as the layout or the state that `shown` gives.
template <class Value, class Shown>
void draw_as(Class<Value>& type, Shown shown) {
  type.method("__str__", [=](const Value& self) { return tiles::to_string(shown(self)); })
      .method("_repr_svg_", [=](const Value& self) { return tiles::to_svg(shown(self)); });
}

void bind_tiles_layout(py::module_& module);
void bind_tiles_state(py::module_& module, GameClasses<tiles::Task>& game);
void bind_tiles_arrays(py::module_& module, Class<States<tiles::State>>& states);
void bind_tiles_solver(py::module_& module);

}  // namespace souiller::python
