"""The bots guide's commands, in its order. test_docs.py runs its Python."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[1] / "docs/guides/bots.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_guide_leads_from_a_pilot_to_a_reviewed_loss(tmp_path):
    pytest.importorskip("aiohttp")
    bot = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
    (tmp_path / "bot.py").write_text(bot, encoding="utf-8")
    serve, match, review = re.findall(r"```sh\npython (-m souiller .*)\n```", PAGE)
    table, board = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)

    def run(command):
        words = [sys.executable, *shlex.split(command)]
        return subprocess.run(words, cwd=tmp_path, capture_output=True, text=True, check=False)

    words = [sys.executable, *shlex.split(serve.replace("8000", "0"))]
    with subprocess.Popen(words, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = server.stdout.readline().rpartition(":")[2].strip()
            # With more time, a busy machine can't change a game.
            played = run(match.replace("8000", port) + " --timeout 10000")
        finally:
            server.kill()
    assert played.stdout.replace(f":{port}", ":8000").split() == table.split(), played.stderr
    assert run(review).stdout == board
    assert "1 failed" in run("-m pytest test_loss.py").stdout
