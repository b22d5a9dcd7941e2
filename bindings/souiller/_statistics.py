"""Statistics that the reports of several games use."""

import math
import statistics

_Z_95 = statistics.NormalDist().inv_cdf(0.975)


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share `count / total`."""
    middle, weight = count + _Z_95**2 / 2, total + _Z_95**2
    margin = _Z_95 * math.sqrt(count * (total - count) / total + _Z_95**2 / 4)
    # At either end, rounding could leave the share itself outside.
    low = 0.0 if count == 0 else (middle - margin) / weight
    high = 1.0 if count == total else (middle + margin) / weight
    return low, high
