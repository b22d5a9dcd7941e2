"""Statistics that the reports of several games use."""

import math
import statistics
from collections.abc import Collection

_Z_95 = statistics.NormalDist().inv_cdf(0.975)
_FIRST_STUDENTS_95 = (12.706, 4.303, 3.182, 2.776, 2.571)


def wilson_interval(count: float, total: float) -> tuple[float, float]:
    """Wilson's 95% interval for the share `count / total`."""
    middle, weight = count + _Z_95**2 / 2, total + _Z_95**2
    margin = _Z_95 * math.sqrt(count * (total - count) / total + _Z_95**2 / 4)
    # At either end, rounding could leave the share itself outside.
    low = 0.0 if count == 0 else (middle - margin) / weight
    high = 1.0 if count == total else (middle + margin) / weight
    return low, high


def student_95(degrees: int) -> float:
    """The standard errors on each side of a 95% interval, by Student's t distribution."""
    if degrees <= len(_FIRST_STUDENTS_95):
        return _FIRST_STUDENTS_95[degrees - 1]
    return _Z_95 + 2.372 / degrees + 2.823 / degrees**2 + 2.556 / degrees**3  # Fisher's expansion.


def margin_of_mean(values: Collection[float]) -> float:
    """Half the width of the 95% interval for the mean of two or more independent values."""
    return student_95(len(values) - 1) * statistics.stdev(values) / math.sqrt(len(values))
