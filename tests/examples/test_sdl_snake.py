"""The thin SDL client, and the tutorial's."""

import itertools
import re
import shutil
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
THIN = ROOT / "examples" / "sdl_snake"


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def build(source, prefix):
    strict = "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wconversion -Werror"
    run("cmake", "-G", "Ninja", "-B", "build", f"-DCMAKE_PREFIX_PATH={prefix}", strict, cwd=source)
    run("cmake", "--build", "build", cwd=source)
    return source / "build"


def title_with(window, part):
    window.wait_until(lambda: part in window.title())
    return window.title()


def test_the_thin_client_is_one_short_file_that_builds_alone_and_plays(prefix, launch, tmp_path):
    (source,) = THIN.glob("*.[ch]pp")
    assert len(source.read_text().splitlines()) <= 150
    window = launch(build(shutil.copytree(THIN, tmp_path / "thin"), prefix) / "sdl_snake")

    window.press("r", "p")
    window.expect("Souiller - score 0, paused")
    window.press("p")
    assert "game over" in title_with(window, "R restarts")

    # The snake starts in a corner and heads clockwise, so it takes at least 19 ticks to the far
    # wall. Each arrow kills it in the first tick from one of the four corners.
    for arrow in itertools.islice(itertools.cycle(["Up", "Right", "Down", "Left"]), 100):
        window.press("r", arrow)
        time.sleep(0.3)
        window.press("p")
        if "R restarts" in title_with(window, ","):
            break
    assert "game over" in window.title()
    window.press("r", "p")
    window.expect("Souiller - score 0, paused")
    window.press("Escape")
    assert window.process.wait(30) == 0


def test_the_thin_client_shows_pause_and_game_over_in_its_window(launch):
    def banner():
        """The gold of the letters, which nothing else has above the bar of 40 pixels."""
        return window.pixels_of((250, 200, 70), rows=window.size()[1] - 40)

    window = launch("sdl_snake")
    window.press("r", "p")
    window.expect("Souiller - score 0, paused")
    paused = banner()
    window.press("p")
    assert "game over" in title_with(window, "R restarts")
    over = banner()
    assert paused
    assert over
    assert over != paused


def test_each_step_of_the_tutorial_builds_and_plays(prefix, no_display, tmp_path):
    page = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
    options = {"cwd": tmp_path, "env": no_display | {"SDL_VIDEODRIVER": "dummy"}, "timeout": 60}
    outputs = []
    for step in re.split(r"^## \d\. ", page, flags=re.MULTILINE)[1:]:
        for name, code in re.findall(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```", step, re.DOTALL):
            (tmp_path / name).write_text(code, encoding="utf-8")
        outputs.append(run(build(tmp_path, prefix) / "my_snake", **options))
    assert len(outputs) == 4
    assert all(re.fullmatch(r"Score \d+ after \d+ ticks\n", output) for output in outputs)
    assert run(tmp_path / "build" / "my_snake", "last.replay", **options) == outputs[-1]
