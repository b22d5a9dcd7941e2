"""Serve a pilot to Battlesnake, until Ctrl-C."""

import argparse

from souiller import Error, arena
from souiller._commands import OWN_CALLABLE, load_plug_in


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    names = ", ".join(["search", *arena.pilot_names(), OWN_CALLABLE])
    add("--pilot", default="search", metavar="NAME", help=f"{names} (default: search)")
    add("--port", type=int, default=8000, metavar="N", help="0 is any free one (default: 8000)")
    add("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: 127.0.0.1)")
    add(
        "--info", nargs="+", default=[], metavar="KEY=VALUE", help="such as color=#8a5a2b author=me"
    )


def run(flags: argparse.Namespace) -> None:
    if not all("=" in each for each in flags.info):
        raise Error("--info takes pairs such as color=#8a5a2b")
    info = dict(each.split("=", 1) for each in flags.info)
    arena.serve(load_plug_in(flags.pilot), flags.port, host=flags.host, info=info)
