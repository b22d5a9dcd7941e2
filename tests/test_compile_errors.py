"""A plug-in or a move of the wrong shape gets one short error that says what is expected."""

import subprocess
from pathlib import Path

INCLUDE = Path(__file__).parents[1] / "libsouiller" / "include"
START = """
#include <souiller/souiller.hpp>
using namespace souiller;
using namespace snake;
auto by_value = [](const Position& at, auto rng) { return Uniform{}(at, rng); };
std::optional<Cell> copies(const Position&, Generator);
std::optional<Cell> copies_in_arena(const arena::Position&, Generator);
struct Pairs {
  using Move = std::pair<int, int>;
  friend void advance(Pairs&, Move) {}
  bool over() const;
  std::uint64_t checksum() const;
  bool operator==(const Pairs&) const = default;
};
struct Qualified { Cell operator()(const Position&, Generator) const&; };
struct Copied { static void fields(auto, auto&&) {} };
struct NotStatic { void fields(auto&, auto&&) {} };
struct NotConst { static void fields(NotConst&, auto&&) {} };
struct Measured {
  double metres;
  static void fields(auto& game, auto&& field) { field("metres", game.metres); }
};
"""
WRONG_PLACEMENTS = [
    "start(Rules{}, 1, [n = 0](auto&, auto&) mutable { return Cell{n}; })",
    "resume(arrange({}, {{0, 0}}), 1, [](const Position&) { return Cell{}; })",
    "check_plug_ins(Pcg32{}, [](const Position&, auto&) { return 5; })",
    'state_from_text_with("", Pcg32{}, [](int) {})',
    'try_replay_from_text_with("", Pcg32{}, [](char) {})',
    "arena::start({}, 1, [](const arena::Position&) { return 1; })",
]
WRONG_GAMES = {
    "needs moves()": "engine::check_game(Pairs{})",
    "specialise souiller::engine::MoveText": "engine::to_text(engine::History{Pairs{}})",
    "a game needs fields and a": "engine::to_text(Pairs{})",
    "A field must be an integer": "engine::checksum(Measured{})",
}
# A compiler reports a mistake once for each type, so every placement here has its own.
BY_VALUE = [
    "start(Rules{}, 1, by_value)",
    "start(Rules{}, 1, copies)",
    "start(Rules{}, 1, Qualified{})",
    "start(Rules{}, std::mt19937{}, [](const Position&, std::mt19937) { return Cell{}; })",
    "resume(arrange({}, {{0, 0}}), 1, [](const Position&, Pcg32) { return Cell{}; })",
    "check_plug_ins(Pcg32{}, [](const Position&, auto) { return Cell{}; })",
    'state_from_text_with("", Pcg32{}, [](auto&, auto) { return Cell{}; })',
    'replay_from_text_with("", Pcg32{}, [](auto, auto) { return Cell{}; })',
    "arena::start({}, 1, [](const arena::Position&, auto) { return Cell{}; })",
    "arena::start({}, 1, copies_in_arena)",
    "Batch({.placement = [](const Position&, Generator) { return Cell{}; }})",
    "arena::Batch({.placement = [](const arena::Position&, Generator) { return Cell{}; }})",
    "State(State{}, 1, [](const auto&, Generator) { return Cell{}; })",
    'arena::try_state_from_text_with("", Pcg32{}, [](auto&, auto) { return Cell{}; })',
]


def one_error_each(calls):
    program = START + "".join(f"void f{n}() {{ (void){call}; }}\n" for n, call in enumerate(calls))
    command = ["c++", "-std=c++20", f"-I{INCLUDE}", "-fsyntax-only", "-xc++", "-"]
    result = subprocess.run(command, input=program, capture_output=True, text=True, check=False)
    errors = [line for line in result.stderr.splitlines() if "error: " in line]
    assert len(errors) == len(calls), result.stderr
    return errors


def test_a_placement_of_the_wrong_shape_gets_one_error():
    assert all("A placement must be" in error for error in one_error_each(WRONG_PLACEMENTS))


def test_each_mistake_in_a_game_gets_its_own_error():
    errors = one_error_each(WRONG_GAMES.values())
    assert [words for words in WRONG_GAMES if not any(words in error for error in errors)] == []


def test_fields_of_the_wrong_shape_get_one_error():
    calls = [f"engine::checksum({game}{{}})" for game in ("Copied", "NotStatic", "NotConst")]
    assert all("static void fields(auto& game," in error for error in one_error_each(calls))


def test_a_placement_that_takes_its_generator_by_value_gets_one_error():
    assert all("its generator by value" in error for error in one_error_each(BY_VALUE))
