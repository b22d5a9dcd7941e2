import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_port_has_the_version_of_the_project():
    port = json.loads((ROOT / "libsouiller/vcpkg/vcpkg.json").read_text(encoding="utf-8"))
    project = (ROOT / "CMakeLists.txt").read_text(encoding="utf-8")
    assert port["version"] == re.search(r"project\(souiller VERSION (\S+)", project)[1]
