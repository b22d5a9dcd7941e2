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


def test_a_game_is_played_to_its_end_and_restarted(address):
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.clock.install(time=0)
        page.goto(address + "?seed=48")
        status = page.get_by_role("status")
        expect(status).to_have_text("Score 0. Press Enter.")
        page.clock.pause_at(1000)

        # The snake starts at the top right, heading down, with the food in the next column.
        for key in ("Enter", "ArrowLeft", "ArrowDown"):
            page.keyboard.press(key)
        page.clock.run_for(3000)
        expect(status).to_have_text("Score 1. You hit a wall.")
        page.screenshot(path=os.environ["SOUILLER_WEB"] + "/played.png")
        pixels = "board.getContext('2d').getImageData(0, 0, 936, 456).data.buffer"
        assert page.evaluate(f"new Set(new Uint32Array({pixels})).size") >= 4  # Colours.

        page.keyboard.press("Enter")
        expect(status).to_have_text("Score 0.")
        assert errors == []
