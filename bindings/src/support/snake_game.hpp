// What Python gets alike of the two snake games: positions, plug-ins, `start`, `resume` and edits.
#pragma once

#include <string>
#include <utility>

#include "snake/arguments.hpp"
#include "souiller/grid/detail/grid.hpp"
#include "souiller/python.hpp"
#include "support/plug_ins.hpp"

namespace souiller::python {

template <class State>
using PositionOf = std::decay_t<decltype(std::declval<State>().position())>;

template <class Task>
struct SnakeGameBinding : DefaultBinding<Task> {
  using State = typename Task::State;
  using Config = typename Task::Config;
  using Placement = PlacementOf<State>;

  static auto leading_keywords() {
    return std::tuple{field("rules", &Config::rules, "The rules of each new episode.")};
  }

  static auto keywords() {
    const auto observation = [](const Config& config) { return to_string(config.observation); };
    const auto set_observation = [](Config& config, decltype(Config::observation) kind) {
      config.observation = kind;
    };
    const auto placement = [](const Config& config) {
      return Raw<std::optional<Placement>>{config.placement ? to_python(*config.placement)
                                                            : py::none()};
    };
    const auto set_placement = [](Config& config, std::optional<Placement> given) {
      config.placement = std::move(given);
    };
    const auto rng = [](const Config& config) {
      return Rng{config.rng.is_built_in() ? py::cast(config.rng.name()) : to_python(config.rng)};
    };
    const auto set_rng = [](Config& config, const Rng& given) {
      config.rng = to_generator(given.value);
    };
    return std::tuple{
        field("observation", observation, set_observation,
              "What agents see: one of the kinds that the game's `observe` gives."),
        field("window", &Config::window,
              "The side of the observation 'window': odd, from 3 to 255."),
        field("placement", placement, set_placement, "As for `start`."),
        field("rng", rng, set_rng, "Each episode gets a freshly seeded generator of this kind.")};
  }

  static constexpr const char* state_doc =
      R"(A `Position` with its generator and its placement: all that decides what happens next.

It never changes, and never equals a bare position. It pickles if its plug-ins do.)";
  static constexpr const char* moves_name = "inputs";
  static int move_bound() { return Task::action_count() + Task::extra_actions; }

  static State like(const std::optional<Placement>& placement, const std::optional<Rng>& rng) {
    return {State{}, rng ? to_generator(rng->value) : Generator{}, placement.value_or(Placement{})};
  }
  static auto like_keywords() {
    return std::tuple{py::kw_only(), "placement"_a = py::none(), "rng"_a = py::none()};
  }

  /// States with equal rules are made to hold the same ones, which makes assigning them cheaper.
  static void share(State& state, State& before) {
    if (state.rules() != before.rules()) return;
    Binding<Task>::shared_rules(state) = Binding<Task>::shared_rules(before);
  }
};

/// Adds an edit, which takes a State or a Position and gives back the same kind.
template <class State, class... Parameters, class Edit>
void bind_edit(py::module_& module, const char* name, Edit edit, const char* doc,
               const auto&... keywords) {
  def(
      module, name,
      [edit](IfInstance<State> old, const Parameters&... rest) { return edit(old.value, rest...); },
      doc, "position"_a, keywords...);
  def(
      module, name,
      [edit](const PositionOf<State>& old, const Parameters&... rest) {
        return edit(old, rest...);
      },
      "The same for a Position.", "position"_a, keywords...);
}

/// A State keeps the plug-ins that are not given. Without a seed or a generator, the future is a
/// new one in each call.
template <class State>
State resume_game(const Raw<PositionOf<State>>& position, Seed seed,
                  const std::optional<PlacementOf<State>>& placement,
                  const std::optional<Rng>& rng) {
  const PositionOf<State>& seen = position.get();
  const State* const state = py::isinstance<State>(position.object)
                                 ? position.object.template cast<const State*>()
                                 : nullptr;
  Generator generator = state != nullptr ? state->rng() : Generator{};
  if (rng) generator = to_generator(rng->value, seed);
  if (!rng || py::isinstance<py::str>(rng->value))
    generator = generator.reseeded(seed ? *seed : fresh_seed());
  if (placement) return resume(seen, generator, *placement);
  return state != nullptr ? resume(*state, generator) : resume(seen, generator);
}

template <class Task, class State = typename Task::State>
void bind_start_and_resume(py::module_& module, Class<States<State>>& states) {
  using Placement = PlacementOf<State>;
  const auto start_game = [](const decltype(Task::Config::rules)& rules, Seed seed,
                             const std::optional<Placement>& placement, const Rng& rng) {
    Generator generator = to_generator(rng.value, seed);
    return placement ? start(rules, std::move(generator), *placement)
                     : start(rules, std::move(generator));
  };
  const auto resume_all = [](const States<State>& self, const Seeds& given) {
    const InUse use = self.reading();
    const std::vector<Seed> seeds = seeds_for(given.value, self.size(), "seeds");
    return self.changed([&, fresh = fresh_seed()](State& state, std::size_t place) {
      state = resume(state, seeds[place].value_or(fresh + place));
    });
  };
  def_names<typename Argument<Placement>::Name>(
      module, "placement_names", Placement::names,
      "The names of the built-in placements, the default first.");
  def(module, "start", start_game, R"(A new game, with its first food placed.

`placement` is one of `placement_names()`, a `NativePlacement`, or a callable `(position, rng)`.
That returns a free cell, or None to be asked again on the next move. It should draw from `rng`
alone and keep no state. By default, the snake has its `default_placement`, and the arena 'uniform'.

`rng` is a name, which is seeded with `seed`, 0 if that is left out. Or it is a
`souiller.Generator`, a `random.Random` or a NumPy generator, which is copied and takes no seed. A
placement gets a generator of the same kind.)",
      "rules"_a, "seed"_a = py::none(), "placement"_a = py::none(), "rng"_a = Pcg32::name);
  def(module, "resume", &resume_game<State>,
      R"(A state that goes on from any position, with another future.

A `State` keeps its placement and its kind of generator unless others are given, so this is a copy
that can't see future food. Without a `seed`, each call gives another future. The arguments are as
for `start`.)",
      "position"_a, "seed"_a = py::none(), "placement"_a = py::none(), "rng"_a = py::none());
  states.method(
      "resume", resume_all,
      "The same positions with new futures, or those of `seeds`: one each, or n for n, n + 1...",
      "seeds"_a = py::none());
}

/// A `scale` of None is the game's default.
template <class Position>
py::array_t<std::uint8_t> picture_of(const Position& position, std::optional<int> scale) {
  const auto& rules = position.rules();
  const int pixels = scale.value_or(detail::default_scale(rules.width, rules.height));
  const int largest = std::min(256, 16'384 / std::max(rules.width, rules.height));
  if (pixels < 1 || pixels > largest)
    refuse("scale", py::int_(pixels), "from 1 to " + std::to_string(largest));
  py::array_t<std::uint8_t> rgb{
      Shape{py::ssize_t{rules.height} * pixels, py::ssize_t{rules.width} * pixels, 3}};
  paint(position, pixels, span_of<std::uint8_t>(rgb));
  return rgb;
}

template <class Position>
using PositionReader = Position (*)(std::string_view, std::string_view);

/// All but what the position tells of its snakes and its cells.
template <class Position>
void bind_position(py::module_& module, Class<Position>& type, PositionReader<Position> read) {
  const auto text_of = [](const Position& position) { return to_text(position); };
  const auto free_bits = [](const Position& self) { return to_big_integer(self.free_bits()); };
  type.method("__str__", [](const Position& self) { return to_string(self); })
      .method("to_text", text_of, "The position as readable text, with a checksum.")
      .property("over", &Position::over, "Whether the game has ended.")
      .property(
          "key", &Position::key,
          "A quick hash, equal for positions that play on alike. It may change between releases.")
      .property("checksum", &Position::checksum, "64 bits that are the same on every platform.")
      .property("free_bits", free_bits,
                "The free cells as an integer, in which bit y * width + x is the cell (x, y).")
      .immutable(&Position::checksum)
      .pickled(text_of, [read](const Text& text) { return read(text, "the text"); });
  bind_from_text(module, type, "read_position", read);
  def(module, "paint", &picture_of<Position>,
      "The board as RGB bytes (rows, columns, 3), with `scale` pixels a side for each cell.",
      "position"_a, "scale"_a = py::none());
}

/// Adds the classes State, States and Batch, with all that both games have.
template <class Task, class Position>
GameClasses<Task, Position> bind_snake_game(py::module_& module, PositionReader<Position> read) {
  using State = typename Task::State;
  using Placement = PlacementOf<State>;
  GameClasses<Task, Position> game{module};
  const auto save = [](const State& state) {
    return std::tuple{to_text(state.position()), to_python(state.rng()),
                      to_python(state.placement())};
  };
  const auto load = [read](const std::tuple<Text, py::object, Placement>& saved) {
    const auto& [text, generator, place] = saved;
    return State{read(text, "the text"), to_generator(generator), place};
  };
  const auto position = [](const State& self) { return Position{self}; };
  const auto rng = [](const State& self) { return RngObject{to_python(self.rng())}; };
  const auto placement = [](const State& self) {
    return Raw<Placement>{to_python(self.placement())};
  };
  game.state.property("position", position, "What a player can see, without the plug-ins.")
      .property("rng", rng, "A copy of the generator.")
      .property("placement", placement, "The placement's name, or its callable.")
      .pickled(save, load);
  python::bind_tools(module, game);
  python::bind_history<Task>(module);
  python::bind_start_and_resume<Task>(module, game.states);
  return game;
}

}  // namespace souiller::python
