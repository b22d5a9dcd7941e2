"""One default in the library, the environments and the tools."""

import json

import gymnasium
import pytest

from souiller import snake
from souiller.__main__ import main

WALL = [(2, y) for y in range(6)]
SEALED = snake.Rules(8, 6, walls=WALL)


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (snake.souiller_rules(), "uniform"),
        (SEALED, "fair"),
        (SEALED.replace(wrap=True), "uniform"),
        (SEALED.replace(walls=WALL[1:]), "uniform"),
    ],
)
def test_it_is_uniform_but_fair_where_walls_seal_cells_off(rules, name):
    env = gymnasium.make("souiller/Snake-v0", rules=rules)
    env.reset(seed=3)
    assert snake.start(rules, 3) == snake.start(rules, 3, name) == env.unwrapped.state
    assert snake.resume(snake.start(rules).position).placement == name
    assert snake.evaluate(rules, "greedy", games=1).placement == name
    position = snake.start(rules).position
    assert (snake.sample_food(position) == snake.sample_food(position, name)).all()
    assert snake.default_placement(rules) == name


def test_no_food_falls_behind_the_wall():
    assert min(snake.start(SEALED, seed).food[0] for seed in range(200)) == 3
    assert min(snake.start(SEALED, seed, "uniform").food[0] for seed in range(200)) == 0


@pytest.mark.parametrize("given", [None, "scan"])
def test_each_slot_of_a_curriculum_has_that_of_its_own_rules(given):
    several = [snake.Rules(8, 6), SEALED]
    envs = gymnasium.make_vec("souiller/Snake-v0", 3, rules=several, placement=given)
    envs.set_start_positions([snake.start(SEALED).position], slots=[2])
    envs.reset(seed=0)
    expected = [given] * 3 if given else ["uniform", "fair", "fair"]
    assert [envs.get_state(slot).placement for slot in range(3)] == expected


def test_the_command_has_the_same_default(tmp_path, capsys):
    level = tmp_path / "split.nsnake"
    level.write_text("start\n#######\n# # @ #\n# #   #\n#######\nend\n")
    for flags, name in [([], "uniform"), (["--level", str(level)], "fair")]:
        main(["evaluate", "--games", "1", "--pilot", "greedy", "--json", *flags])
        assert json.loads(capsys.readouterr().out)["placement"] == name
