"""A plug-in or a move of the wrong shape gets one short error that says what is expected."""

import subprocess
from pathlib import Path

INCLUDE = Path(__file__).parents[1] / "libsouiller" / "include"
START = """
#include <souiller/souiller.hpp>
using namespace souiller;
using namespace snake;
auto by_value = [](const Position& at, auto rng) { return Uniform{}(at, rng); };
struct Pairs {
  using Move = std::pair<int, int>;
  friend void advance(Pairs&, Move) {}
  bool over() const;
  std::uint64_t checksum() const;
  bool operator==(const Pairs&) const = default;
};
struct Plain : Pcg32 {};
"""
CASES = {
    "not a mutable lambda": "start(Rules{}, 1, [n = 0](auto&, auto&) mutable { return Cell{n}; })",
    "auto& rng) ->": "resume(arrange({}, {{0, 0}}), 1, [](const Position&) { return Cell{}; })",
    "A placement must be": "check_plug_ins(Pcg32{}, [](const Position&, auto&) { return 5; })",
    "copyable and callable": 'state_from_text_with("", Pcg32{}, [](int) {})',
    "callable as const": 'try_replay_from_text_with("", Pcg32{}, [](char) {})',
    "(const arena::Position&": "arena::start({}, 1, [](const arena::Position&) { return 1; })",
    "needs moves()": "engine::check_game(Pairs{})",
    "Give a seed or a generator": 'start(Rules{}, "seed")',
    "by value": "BasicSession{start(Rules{}, 1, by_value), std::chrono::seconds{1}}.elapse({})",
    "its generator has << and >>": "to_text(start(Rules{}, Plain{}))",
    "specialise souiller::engine::MoveText": "engine::to_text(engine::History{Pairs{}})",
}


def test_each_mistake_gets_one_error():
    calls = "".join(f"void f{n}() {{ (void){call}; }}\n" for n, call in enumerate(CASES.values()))
    command = ["c++", "-std=c++20", f"-I{INCLUDE}", "-fsyntax-only", "-xc++", "-"]
    result = subprocess.run(
        command, input=START + calls, capture_output=True, text=True, check=False
    )
    errors = [line for line in result.stderr.splitlines() if "error: " in line]
    assert len(errors) == len(CASES), result.stderr
    assert [words for words in CASES if not any(words in error for error in errors)] == []
