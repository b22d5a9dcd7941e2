"""`benchmark_placements`, its report and its command."""

import json
import pickle
import random
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import souiller
from souiller import snake
from souiller.__main__ import main

pytestmark = pytest.mark.slow


ROOMS = snake.on_level(snake.souiller_rules(2), "rooms")


def first(position, rng):
    return position.nth_free(0)


@pytest.fixture(scope="module")
def report():
    placements = [
        "uniform",
        first,
        "deferred",
        lambda *arguments: first(*arguments),
        lambda p, _: first(p, _),
    ]
    return snake.benchmark_placements(
        placements, [(12, 10), (130, 70)], [5, 1], samples=1000, cap=60
    )


def test_there_is_a_case_for_each_board_fill_and_placement(report):
    names = ["uniform", "first", "deferred", "<lambda>", "<lambda> (2)"]
    assert [(case.board, case.free, case.placement) for case in report.cases] == [
        (board, free, name) for board in [(12, 10), (130, 70)] for free in (5, 1) for name in names
    ]
    for case in report.cases:
        assert case.mean_ns > 0
        assert 0 <= case.p99_ns <= case.worst_ns
        assert (case.answers, case.cut_short, case.positions) == (1000, False, 8)
        assert case.mean_interval_ns[0] < case.mean_ns < case.mean_interval_ns[1]
        assert case.per_food_interval_ns[0] < case.ns_per_food < case.per_food_interval_ns[1]


def test_it_tells_how_far_from_uniform_and_how_late_the_food_was(report):
    uniform, biased, deferred = report.cases[:3]
    assert (uniform.uniform, biased.uniform, deferred.uniform) == (True, False, True)
    assert biased.distance == pytest.approx(0.8)
    assert uniform.ticks_until_food == 1
    assert deferred.ticks_until_food == pytest.approx(1 / (1 - (115 / 120) ** 8), rel=0.2)
    table = str(report).splitlines()
    assert table[3] == "12 x 10, 5 free"
    assert deferred.ns_per_food == pytest.approx(deferred.mean_ns * deferred.ticks_until_food, 0.2)
    assert uniform.ns_per_food == uniform.mean_ns
    assert " uniform " in table[4][10:]
    assert "80.0% (79-80)" in table[5]


def without_times(case):
    return {name: value for name, value in vars(case).items() if "ns" not in name.split("_")}


def test_one_seed_gives_the_same_figures_everywhere():
    def run(seed):
        settings = {"rules": [ROOMS], "free": np.array([1, 40, 0.1]), "samples": 4000, "cap": 60}
        return snake.benchmark_placements(["deferred", "fair"], seed=seed, **settings).cases

    cases = run(5)
    assert list(map(without_times, cases)) == list(map(without_times, run(5)))
    assert [case.free for case in cases[::2]] == [1, 40, 74]
    deferred, fair = cases[2:4]
    figures = (
        deferred.ticks_until_food,
        deferred.bad_food,
        fair.distance,
        fair.head_distance,
    )
    assert figures == pytest.approx((2.8, 0.0205, 0.016550331, 14.6155), rel=1e-6)


def test_neighbouring_seeds_share_no_position():
    def seeds(seed):
        return snake.benchmark_placements(["uniform"], [(4, 4)], [2], seed=seed).cases[0].seeds

    assert len({*seeds(0), *seeds(1), *seeds(2)}) == 24


def test_the_seeds_give_the_positions_and_the_food_again():
    (case,) = snake.benchmark_placements(["scan"], [(9, 7)], [20], samples=800, cap=60).cases
    moves = []
    for seed in case.seeds:
        position = snake.crowded(snake.Rules(9, 7), case.free, case.crowd, seed)
        food = snake.sample_food(position, "scan", 100, seed)
        moves.append(np.abs(food - position.head).sum(axis=1).mean())
    assert case.head_distance == pytest.approx(np.mean(moves))
    assert case.seed == case.seeds[0]


def test_it_tells_how_good_the_food_is():
    rules = snake.Rules(7, 2, walls=[(5, 0), (5, 1), (0, 1), (1, 1)], time_limit=3)
    position = snake.arrange(rules, [(1, 0)])
    report = snake.benchmark_placements(["uniform", "fair"], positions=[position], cap=60)
    uniform, fair = report.cases
    shares = uniform.sealed_off, uniform.dead_end, uniform.too_far
    assert shares == pytest.approx((2 / 9, 1 / 9, 1 / 9), abs=0.01)
    assert uniform.bad_food_interval[0] < 4 / 9 < uniform.bad_food_interval[1]
    assert uniform.head_distance == pytest.approx(16 / 7, abs=0.03)
    assert (fair.bad_food, fair.distance) == (0, pytest.approx(4 / 9))
    assert [axes.get_ylabel() for axes in report.plot().axes] == [
        "time for each food",
        "distance from uniform",
        "bad food",
    ]


def test_the_distance_of_fair_is_the_bad_food_of_uniform_even_with_few_answers_a_cell():
    rules = snake.on_level(snake.souiller_rules(3), "slalom")
    uniform, fair = snake.benchmark_placements(
        ["uniform", "fair"], rules=[rules], free=[600], samples=8000, cap=60
    ).cases
    assert uniform.too_far > 0.1
    assert fair.distance == pytest.approx(uniform.bad_food, abs=0.015)


def test_own_positions_make_a_case_for_each_rules_and_fill():
    seen = set()
    positions = [snake.crowded(ROOMS, free, seed=seed) for seed, free in enumerate([40, 9, 46])]
    positions.append(snake.start(snake.Rules(5, 5), 0).position)
    cases = snake.benchmark_placements(
        [lambda at, rng: seen.add(at) or first(at, rng)], positions=positions, samples=99, cap=60
    ).cases
    assert [(case.rules_name, case.free, case.positions, case.answers) for case in cases] == [
        ("39 x 19, rooms, timer 65, droppings 1 in 2", 43, 2, 99),
        ("39 x 19, rooms, timer 65, droppings 1 in 2", 9, 1, 99),
        ("5 x 5", 24, 1, 99),
    ]
    assert (seen, cases[0].crowd) == (set(positions), "own")


def test_rules_have_names_that_tell_them_apart():
    def names(rules):
        report = snake.benchmark_placements(["uniform"], [(3, 3)], [1], rules=rules, samples=8)
        return [case.rules_name for case in report.cases]

    left, right = (snake.Rules(3, 3, walls=[(x, 0)]) for x in (0, 2))
    assert names([left, right, left]) == ["3 x 3", "3 x 3, 1 wall", "3 x 3, 1 wall (2)"]
    assert names({"mine": left}) == ["3 x 3", "mine"]


def test_few_answers_give_no_verdict():
    def verdict(answers, p_value):
        figures = {"answers": answers, "p_value": p_value, "distance": 0.5, "p99_ns": 0.0}
        case = snake.PlacementCase("mine", (39, 19), "snake", 740, 0, **figures)
        row = str(snake.PlacementReport((case,), "portable", 1)).splitlines()[-1]
        assert "< 10 ns" in row
        return case.uniform, row.rpartition("  ")[2]

    assert verdict(20, 0.5) == (None, "too few answers")
    assert verdict(1000, 0.5) == (None, "too few answers")
    assert verdict(7400, 0.5) == (True, "uniform")
    assert verdict(20, 0.0) == (False, "50.0%")


def fifteen_bits(position, rng):
    return position.nth_free(rng.randrange(2**15) * position.free_count >> 15)


def left_half(position, rng):
    while (cell := position.nth_free(rng.randrange(position.free_count)))[0] >= 512:
        pass
    return cell


def next_free(position, rng):
    index = rng.randrange(2**20)
    while not position.is_free(cell := (index % 1024, index // 1024)):
        index = (index + 1) % 2**20
    return cell


def test_a_bias_is_found_among_far_more_cells_than_answers():
    placements = ["uniform", fifteen_bits, left_half, next_free]
    cases = snake.benchmark_placements(
        placements, [(1024, 1024)], [2**19], crowd="scattered", cap=60
    ).cases
    assert [case.uniform for case in cases] == [True, False, False, False]
    assert cases[0].detectable_bias <= 0.2
    assert [case.distance for case in cases[2:]] == pytest.approx([0.5, 0.25], abs=0.03)


def test_the_json_and_the_pickle_hold_every_case(report):
    whole = json.loads(report.to_json())
    assert (whole["version"], whole["seed"]) == (souiller.__version__, 0)
    assert (whole["processor"], whole["instructions"]) == (report.processor, report.instructions)
    assert report.processor
    saved = whole["cases"][1]
    assert saved["seeds"] == list(report.cases[1].seeds)
    assert whole["rules"][saved["rules_name"]]["width"] == 12
    assert (saved["placement"], saved["board"], saved["uniform"]) == ("first", [12, 10], False)
    assert saved["detectable_bias"] == report.cases[1].detectable_bias
    assert saved["mean_ns"] == report.cases[1].mean_ns
    again = pickle.loads(pickle.dumps(report))
    assert (again, len(again.heat_map("first").axes)) == (report, 3)


def test_the_cases_make_a_data_frame(report):
    frame = pytest.importorskip("pandas").DataFrame(report.cases)
    assert frame.groupby("placement").uniform.all().to_dict()["deferred"]
    assert list(frame.ns_per_food) == [case.ns_per_food for case in report.cases]


def test_the_plot_has_the_time_for_a_food_with_its_band_on_logarithmic_axes(report):
    axes = report.plot().axes[0]
    assert (axes.get_xscale(), axes.get_yscale()) == ("log", "log")
    line = axes.get_lines()[6]
    deferred = [report.cases[place] for place in (2, 7)]
    assert line.get_xydata().tolist() == [[case.free, case.ns_per_food] for case in deferred]
    band = set(axes.collections[4].get_paths()[0].vertices[:, 1])
    assert band == {end for case in deferred for end in case.per_food_interval_ns}


def test_a_line_has_a_gap_where_there_were_too_few_answers():
    def case(free, answers, p_value):
        figures = {"answers": answers, "p_value": p_value, "distance": 0.5}
        return snake.PlacementCase("mine", (39, 19), "snake", free, 0, **figures)

    report = snake.PlacementReport((case(90, 50, 0), case(9, 50, 1), case(3, 50, 0)), "avx2", 1)
    figure = report.plot("distance")
    np.testing.assert_equal(figure.axes[0].get_lines()[0].get_ydata(), [0.5, np.nan, 0.5])
    assert "gap: too few answers" in figure._suptitle.get_text()


def test_the_plot_has_a_line_for_each_placement(report):
    figure = report.plot("worst")
    assert [axes.get_title() for axes in figure.axes] == ["12 x 10", "130 x 70"]
    names = [text.get_text() for text in figure.legends[0].get_texts()]
    assert names[:2] == ["uniform", "first"]
    assert names[2].endswith("ticks late)")
    drawn = figure.axes[0].get_lines()[3].get_ydata()
    assert list(drawn) == [max(1, report.cases[place].worst_ns) for place in (1, 6)]


@pytest.mark.parametrize(("board", "place", "side"), [((12, 10), 1, 1), ((130, 70), 11, 3)])
def test_the_heat_map_is_hottest_where_the_food_fell(report, board, place, side):
    case = report.cases[place]
    position = snake.crowded(report.rules[case.rules_name], 5, case.crowd, case.seed)
    x, y = position.nth_free(0)
    axes = report.heat_map(first, board=board).axes[0]
    shares = axes.images[0].get_array()
    assert np.unravel_index(shares.argmax(), shares.shape) == (y // side, x // side)
    blocks = {tuple(np.array(position.nth_free(n)) // side) for n in range(5)}
    assert shares.count() == len(blocks)
    assert axes.get_lines()[0].get_xydata().tolist() == [list(position.head)]


def test_the_heat_map_has_a_row_for_each_placement(report):
    panels = report.heat_map().axes[:-1]
    assert {axes.get_subplotspec().get_geometry()[:2] for axes in panels} == {(5, 2)}
    assert [axes.get_title().split()[0] for axes in panels[:4]] == 2 * ["uniform"] + 2 * ["first"]


def test_a_name_cannot_steer_the_terminal_or_bend_a_table():
    name = "a\x1b[2J\n\u202eb"
    report = snake.benchmark_placements({name: first, "蛇": first}, [(4, 4)], [2], samples=8)
    tables = [
        report,
        snake.evaluate(pilot="greedy", placement={name: first, "b": first}, games=1),
        snake.evaluate(pilot="greedy", placement={name: first}, games=1).evaluations[0],
    ]
    for table in map(str, tables):
        assert r"a\x1b[2J\n\u202eb" in table
    rows = str(report).splitlines()
    assert len(rows[4]) == len(rows[5]) + 1  # The letter is two columns wide.


def test_a_name_is_drawn_as_it_is():
    name = r"_cost $\\bad{$"
    named = snake.benchmark_placements({name: first}, free=[2], rules={name: ROOMS}, samples=8)
    assert named.plot().legends[0].get_texts()[0].get_text() == name
    for figure in (named.plot(), named.heat_map(first)):
        assert figure._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"placements": []}, "no placements"),
        ({"placements": ["best"]}, "unknown placement"),
        ({"placements": "manual"}, "places no food"),
        ({"placements": [3]}, "a name or a callable"),
        ({"placements": [lambda at: None]}, r"takes \(at\); it must take \(position, rng\)"),
        ({"boards": (39, 19)}, r"boards is 39; it must be \(width, height\)"),
        ({"boards": [(1, 5)]}, "width is 1"),
        ({"free": 5}, "free is 5; it must be a list"),
        ({"free": [0]}, "free is 0"),
        ({"free": [741]}, "at most 740 cells on 39 x 19"),
        ({"free": [1.5]}, "free is 1.5; it must be an integer, or a share"),
        ({"positions": [snake.play(snake.start(ROOMS), "random")]}, "0 is the end of a game"),
        ({"free": [689], "rules": [ROOMS]}, "is 689; .* at most 688 cells on 39 x 19, rooms"),
        ({"rules": ROOMS}, "rules is .* it must be a list"),
        ({"rules": ["rooms"]}, "an item of rules is 'rooms'"),
        ({"positions": 0}, "positions is 0"),
        ({"positions": "8", "free": [3]}, "positions is '8'; it must be an integer"),
        ({"positions": 1001}, "positions is 1001; it must be at most 1,000"),
        ({"positions": []}, "one or more"),
        ({"positions": [3]}, "an item of positions is 3"),
        ({"positions": [snake.crowded(ROOMS, 0)]}, "position 0 is full"),
        ({"positions": [snake.crowded(ROOMS, 3)], "free": [3]}, "free can't be given with"),
        ({"samples": 7}, "samples is 7; it must be an integer from 8 up"),
        ({"samples": 10**9}, "at most 100,000,000"),
        ({"placements": [lambda at, rng: 3]}, "^<lambda> on 39 x 19 .* a pair of integers[^\n]*$"),
        ({"crowd": "mob"}, "unknown crowd"),
        ({"cap": float("nan")}, "cap is nan"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(souiller.Error, match=message):
        snake.benchmark_placements(**arguments)


def test_a_bad_choice_of_picture_is_named(report):
    with pytest.raises(souiller.Error, match="which has uniform, first"):
        report.heat_map(left_half)
    with pytest.raises(souiller.Error, match=r"one of \[\(12, 10\)"):
        report.heat_map(board=(5, 5))
    with pytest.raises(souiller.Error, match="one of all, food, mean"):
        report.plot("best")


def test_the_command_measures_a_file_beside_uniform_and_draws_it(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    (tmp_path / "corner.py").write_text("place = lambda at, rng: print('hm') or at.nth_free(0)")
    flags = "--boards 8x6 --free 4 --crowd snake --cap 60 --json --plot a.png --heat-map b.png"
    main(["bench", "corner.py:place", *flags.split()])
    cases = json.loads(capsys.readouterr().out)["cases"]
    assert [(c["placement"], c["crowd"], c["uniform"]) for c in cases] == [
        ("uniform", "snake", True),
        ("place", "snake", False),
    ]
    for name in ("a.png", "b.png"):
        with Image.open(name) as picture:
            assert picture.width == 700


def cases_of_command(flags, capsys):
    main(["bench", "--json", "--cap", "60", *flags.split()])
    return json.loads(capsys.readouterr().out)["cases"]


def test_the_command_has_the_settings_of_the_function(capsys):
    flags = "fair --rules souiller,skill=2,rooms classic,9x7,wrap,time_limit=4 --free 4 0.1"
    cases = cases_of_command(f"{flags} --positions 3 --samples 900 --seed 5", capsys)
    rules = [ROOMS, snake.classic_rules(9, 7).replace(wrap=True, time_limit=4)]
    report = snake.benchmark_placements(
        ["uniform", "fair"], rules=rules, free=[4, 0.1], positions=3, samples=900, seed=5, cap=60
    )
    for name in ("rules_name", "free", "answers", "distance", "head_distance"):
        assert [case[name] for case in cases] == [getattr(case, name) for case in report.cases]


def test_the_command_takes_saved_positions_and_games(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    snake.save(snake.crowded(ROOMS, 6), "a.txt")
    snake.save(snake.resume(snake.crowded(ROOMS, 6, "grown"), 1), "b.txt")
    (case,) = cases_of_command("uniform --positions a.txt b.txt", capsys)
    assert (case["crowd"], case["free"], case["positions"]) == ("own", 6, 2)


def test_the_command_takes_the_meals_of_a_replay_and_names_a_level(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    first_state = snake.start(snake.souiller_rules(), 1)
    pilot, state, inputs = snake.Pilot("greedy", first_state.rules), first_state, []
    while state.meals < 5:
        inputs.append(pilot(state))
        state = snake.step(state, inputs[-1])
    snake.save(snake.record(first_state, inputs), "a.replay")
    (case,) = cases_of_command("uniform --positions a.replay", capsys)
    assert (case["positions"], case["too_far"], case["uniform"]) == (5, 0, True)

    Path("my.nsnake").write_text("start\n######\n#@  ##\n#   ##\n######\nend\n")
    (case,) = cases_of_command("uniform --rules level=my.nsnake --free 0.9", capsys)
    assert (case["rules_name"], case["free"]) == ("level=my.nsnake", 5)


def test_the_table_names_a_placement_that_is_silent_or_ignores_its_generator():
    outside = random.Random(1)
    placements = {
        "silent": lambda *_: None,
        "outside": lambda at, _: at.nth_free(outside.randrange(at.free_count)),
        "uniform": "uniform",
    }
    report = snake.benchmark_placements(placements, [(4, 4)], [9], samples=800, cap=0.2)
    assert [case.repeatable for case in report.cases] == [None, False, True]
    silent, ignoring = str(report).splitlines()[-2:]
    assert silent == "silent returned None until the time was up."
    assert ignoring.startswith("outside gave other answers for one seed.")


def test_the_common_placements_are_as_even_as_the_guide_says(monkeypatch, capsys):
    monkeypatch.chdir(Path(__file__).parents[3] / "examples" / "python")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    cases = cases_of_command("common_placements.py --boards 14x14 --free 3 --samples 1000", capsys)
    assert {case["placement"]: case["uniform"] for case in cases} == {
        "uniform": True,
        "retry": True,
        "retry_with_fallback": False,
        "next_free": False,
        "shuffle": True,
        "numpy_choice": True,
    }


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--boards 39", "write it as 39x19"),
        ("--free half", "'half' is no number"),
        ("--rules souiller,roms", "'roms' is none of souiller or classic, WxH"),
        ("--rules skill=9", "in --rules skill=9, argument --skill: invalid choice"),
        ("--rules classic,skill=2", "the classic game has no skills"),
        ("--positions missing.txt", "missing.txt: No such file"),
        ("--plot out.txt", "must end as a picture does"),
        ("--heat-map nowhere/out.png", "there is no folder nowhere"),
        ("--instructions neon", "unknown instruction set"),
        ("textwrap:dedent", "the placement dedent takes (text); it must take (position, rng)"),
        ("missing.py:place", "there is no file missing.py"),
    ],
)
def test_the_command_refuses_a_bad_flag_in_one_line(flags, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bench", *flags.split()])
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_the_labels_of_a_large_boards_plot_do_not_overlap():
    boards = [(1024, 1024), (1024, 1023), (1024, 1022)]
    report = snake.benchmark_placements(
        ["uniform"], boards, [1, 10**6], crowd="scattered", positions=1, samples=8
    )
    figure = report.plot("mean")
    figure.draw_without_rendering()
    axes = figure.axes[0]
    shown = [label for label in axes.get_xticklabels() if 1 <= label.get_position()[0] <= 10**6]
    boxes = [label.get_window_extent() for label in shown]
    assert len(boxes) > 2
    assert [box.count_overlaps(boxes) for box in boxes] == [1] * len(boxes)
