"""Plays examples/embed/web in headless Chromium. `./run portability wasm` builds it first."""

import functools
import http.server
import os
import shutil
import threading

import pytest

pytestmark = [
    pytest.mark.portability,
    pytest.mark.skipif("SOUILLER_WEB" not in os.environ, reason="SOUILLER_WEB names no built page"),
]


@pytest.fixture
def address():
    files = functools.partial(
        http.server.SimpleHTTPRequestHandler, directory=os.environ["SOUILLER_WEB"]
    )
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture
def page(address):
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.clock.install(time=0)
        page.goto(address + "?seed=48")
        expect(page.get_by_role("status")).to_have_text("Score 0. Press Enter.")
        page.clock.pause_at(1000)
        yield page
        assert errors == []


def status_of(page):
    return page.get_by_role("status").inner_text()


def test_a_game_is_played_to_its_end_undone_and_restarted(page):
    # The snake starts at the top right, heading down, with the food in the next column.
    for key in ("Enter", "ArrowLeft", "ArrowDown"):
        page.keyboard.press(key)
    page.clock.run_for(3000)
    assert status_of(page) == "Score 1. You hit a wall."
    page.screenshot(path=os.environ["SOUILLER_WEB"] + "/played.png")
    pixels = "board.getContext('2d').getImageData(0, 0, 936, 456).data.buffer"
    assert page.evaluate(f"new Set(new Uint32Array({pixels})).size") >= 4  # Colours.

    page.get_by_role("button", name="Undo").click()
    assert status_of(page).endswith("Press Enter.")
    page.keyboard.press("Enter")
    page.clock.run_for(3000)
    assert status_of(page) == "Score 1. You hit a wall."
    page.keyboard.press("Enter")
    assert status_of(page) == "Score 0."


def test_the_bots_replay_is_the_game_that_python_plays(page, tmp_path):
    from souiller import snake

    page.keyboard.press("b")
    page.clock.run_for(20_000)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    download.value.save_as(tmp_path / "game.replay")
    last = snake.verify(snake.read_replay(tmp_path / "game.replay"))
    first = snake.start(snake.souiller_rules(), seed=48)
    assert last == snake.play(first, "survivor", max_ticks=last.tick)
    assert last.score > 3
    assert status_of(page) == f"Score {last.score}."
