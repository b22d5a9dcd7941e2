"""Python files that a user names by their path, such as a pilot's."""

import importlib.util
import sys
from pathlib import Path
from types import ModuleType

loaded: dict[Path, ModuleType] = {}


def import_file(path: Path) -> ModuleType:
    """Imports a file as a module, so that its classes pickle. It can import its neighbours."""
    path = path.resolve()
    if path in loaded:
        return loaded[path]
    name = path.stem.replace(".", "_")
    while name in sys.modules:
        name += "_"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError(f"{path} is no Python file")
    sys.path.insert(0, str(path.parent))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    loaded[path] = module
    return module
