"""Sphinx's settings. Its source folder is the checkout, so the pages' links work in both."""

import re

from sphinx.application import Sphinx

import souiller

project = "Souiller"
html_title = f"{project} {souiller.__version__}"
html_theme = "furo"
html_show_copyright = False
html_copy_source = False

extensions = ["breathe", "myst_parser", "sphinx.ext.autodoc", "sphinx_external_toc"]
include_patterns = ["README.md", "CHANGELOG.md", "docs/**"]
exclude_patterns = [".*", "bindings", "libsouiller", "tests"]  # Not even searched.
external_toc_path = "docs/site/contents.yml"
myst_enable_extensions = ["html_image"]
myst_heading_anchors = 3
maximum_signature_line_length = 90
toc_object_entries_show_parents = "hide"

breathe_projects = {"souiller": "../../.build/docs/xml"}
breathe_default_project = "souiller"
breathe_default_members = ("members",)
breathe_domain_by_extension = {"h": "c"}
breathe_show_include = False

default_role = "py:obj"
add_module_names = False
python_use_unqualified_type_names = True
autoclass_content = "both"
autodoc_default_options = {
    "members": True,
    "inherited-members": "tuple,list,int,Enum,Env,VectorEnv,ParallelEnv,VecEnv,BaseException",
}
autodoc_inherit_docstrings = False
autodoc_mock_imports = ["stable_baselines3"]


def link_names(app: Sphinx, page: str, source: list[str]) -> None:
    """In a checkout a name's link leads to its header. On the site it leads to its entry."""
    text = re.sub(r"\[`(\w+::\w+)`\]\(\S+\.hpp\)", r"{any}`\1 <souiller::\1>`", source[0])
    source[0] = re.sub(r"\[`([\w.]+)`\]\(\S+python\.rst\)", r"{any}`\1 <souiller.\1>`", text)


def drop_self(*arguments: object) -> tuple[str, object] | None:
    """pybind11's signatures name it, where Python's own do not."""
    *_, signature, returns = arguments
    return (re.sub(r"\(self: [\w.]+(, )?", "(", str(signature)), returns) if signature else None


def setup(app: Sphinx) -> None:
    app.connect("source-read", link_names)
    app.connect("autodoc-process-signature", drop_self)
