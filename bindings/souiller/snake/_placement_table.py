"""The placement benchmark's results as text."""

import math
from collections.abc import Iterable

from souiller._tables import duration, printable, rounded, table_text
from souiller.snake._placement_report import (
    CROWDS,
    OWN_CROWD,
    Interval,
    PlacementCase,
    PlacementReport,
)

_CLOCK_STEP_NS = 10


def table_of(report: PlacementReport) -> str:
    """It leaves out the columns that would tell nothing."""
    cases = report.cases
    cells = [{} if case.over_the_cap else _cells(case) for case in cases]
    idle = set()
    if all((case.ticks_until_food or 1) == 1 for case in cases):
        idle |= {"Ticks", "Per call"}
    if not any(case.bad_food for case in cases):
        idle |= {"Sealed", "Dead end", "Too far"}
    heads = [
        head
        for head in max(cells, key=len) or ["Per food"]
        if head == "Per food" or (head not in idle and any(row.get(head) for row in cells))
    ]

    rows: list[list[str]] = []
    for case, before, own in zip(cases, [None, *cases], cells, strict=False):
        if before is None or before.rules_name != case.rules_name:
            rows += [[""], ["", *heads]] if rows else [["", *heads]]
        if before is None or _heading(before) != _heading(case):
            rows.append([_heading(case)])
        rows.append(
            [f"  {case.placement}", *([own[h] for h in heads] if own else ["over the cap"])]
        )
    machine = ", ".join(filter(None, [report.processor, f"{report.instructions} instructions"]))
    title = f"Food {setting_of(cases[0])}; {printable(machine)}"
    return "\n\n".join(filter(None, [title, table_text(rows), _notes(report)]))


def setting_of(case: PlacementCase) -> str:
    if case.crowd == OWN_CROWD:
        return "on the given positions"
    return f"beside {CROWDS[case.crowd]}, on {_positions(case)}"


def _positions(case: PlacementCase) -> str:
    return f"{case.positions} position" + "s" * (case.positions > 1)


def _heading(case: PlacementCase) -> str:
    own = f", {_positions(case)}" if case.crowd == OWN_CROWD else ""
    return f"{case.rules_name}, {case.free:,} free{own}"


def _notes(report: PlacementReport) -> str:
    def about(cases: Iterable[PlacementCase], note: str) -> list[str]:
        return [f"{printable(name)} {note}" for name in dict.fromkeys(c.placement for c in cases)]

    cases, notes = report.cases, []
    if any(case.per_food_interval_ns for case in cases):
        notes.append("± and (from-to) are 95% intervals. So is a time's x2: half to twice.")
    if any(case.cut_short or case.over_the_cap for case in cases):
        notes.append(f"The cap is {report.cap:g} s a case. * marks a case that it cut short.")
    notes += about((c for c in cases if c.answers == 0), "returned None until the time was up.")
    notes += about(
        (case for case in cases if case.repeatable is False),
        "gave other answers for one seed. It must draw from rng alone, and keep no state.",
    )
    return "\n".join(notes)


def _cells(case: PlacementCase) -> dict[str, str]:
    per_food = duration(case.ns_per_food or 0)
    if case.ns_per_food and case.per_food_interval_ns:
        factor = case.per_food_interval_ns[1] / case.ns_per_food
        per_food += " " + (f"±{factor - 1:.0%}" if factor < 1.5 else f"x{rounded(factor)}").rjust(4)
    return {
        "Per food": per_food,
        "Ticks": rounded(case.ticks_until_food or 0),
        "Per call": duration(case.mean_ns or 0),
        "p99": _single_time(case.p99_ns),
        "Worst": _single_time(case.worst_ns),
        "Answers": "" if case.answers is None else "*" * case.cut_short + f"{case.answers:,}",
        "From uniform": _verdict(case),
        "Moves": "" if case.head_distance is None else rounded(case.head_distance),
        "Bad food": _percent(case.bad_food, case.bad_food_interval),
        "Sealed": _percent(case.sealed_off),
        "Dead end": _percent(case.dead_end),
        "Too far": _percent(case.too_far),
    }


def _single_time(nanoseconds: float | None) -> str:
    if nanoseconds is None:
        return ""
    return duration(nanoseconds) if nanoseconds >= _CLOCK_STEP_NS else f"< {_CLOCK_STEP_NS} ns"


def _percent(share: float | None, interval: Interval | None = None) -> str:
    if not share:
        return "" if share is None else "0"
    text = f"{share:.1%}" if share >= 0.0005 else "< 0.1%"
    if interval is None:
        return text
    return f"{text} ({math.floor(100 * interval[0])}-{math.ceil(100 * interval[1])})"


def _verdict(case: PlacementCase) -> str:
    if case.answers is None:
        return ""
    if case.uniform is False:
        return _percent(case.distance, case.distance_interval) if case.distance else "not uniform"
    return "uniform" if case.uniform else "too few answers"
