import os
import signal
from pathlib import Path

import pytest

# A background job starts with Ctrl-C ignored, and `nohup` ignores hang-ups. The programs would
# inherit that, and the tests of those signals would wait in vain. A handler is not inherited.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)


@pytest.fixture
def corpus():
    """The folder of other people's files, with the right answers."""
    if not os.environ.get("SOUILLER_CORPUS"):
        pytest.skip("SOUILLER_CORPUS names no corpus")
    return Path(os.environ["SOUILLER_CORPUS"])
