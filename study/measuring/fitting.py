"""Which class of growth explains a series of counts, if exactly one does."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from study.model import INCONCLUSIVE

CONSTANT = "O(1)"
LOGARITHMIC = "O(log n)"
LINEAR = "O(n)"
LINEARITHMIC = "O(n log n)"
QUADRATIC = "O(n^2)"
CUBIC = "O(n^3)"
EXPONENTIAL = "O(2^n)"


class Point(NamedTuple):
    size: int
    cost: float


Curve = Callable[[float], float]

_CURVES: dict[str, Curve] = {
    LOGARITHMIC: math.log,
    LINEAR: lambda n: n,
    LINEARITHMIC: lambda n: n * math.log(n),
    QUADRATIC: lambda n: n**2,
    CUBIC: lambda n: n**3,
}
# A curve has two free numbers and a shift, so fewer points would fit any.
_FEWEST_POINTS = 4
# A cost is constant only if it stayed so while the size grew this many times.
_CONSTANT_SPAN = 4
# A cost that rose at first has levelled off once this many of the last points are equal.
_SHORTEST_PLATEAU = 5
# On log-log axes a polynomial's slope settles at its degree. An exponential's passes it, and goes on rising.
_STEEPEST_POLYNOMIAL = 4
_STEEPENING = 1.2
# The last two sizes may be so close that one hard input makes a steep slope, so the last three must agree.
_LEAST_SUSTAINED_SLOPE = 3
# Small sizes are ruled by lower-order terms, so only the last points are fitted.
_SMALLEST_FITTED_SIZE = 4
_FITTED_POINTS = 7
# A shift such as n - 1 absorbs most of what is left of those terms.
_SHIFTS = (-1, 0, 1)
# Counts are whole numbers, so a logarithm is a staircase.
_ROUNDING = 0.6
# The best curve must fit this closely, and this many times better than the next.
_WORST_ERROR = 0.04
_CLEAR_LEAD = 2.5
# Below this cost, a step or two that depend on the data bend a line as much as a factor of log n does.
_LEAST_LINEARITHMIC_COST = 100


def slope(start: Point, end: Point) -> float:
    """On log-log axes, where n^k has the slope k."""
    return math.log(end.cost / start.cost) / math.log(end.size / start.size)


def classify(series: Sequence[Point]) -> str:
    """The sizes must rise."""
    if len(series) < _FEWEST_POINTS:
        return INCONCLUSIVE
    if _levels_off(series):
        smallest, *_, largest = series
        return CONSTANT if largest.size >= _CONSTANT_SPAN * smallest.size else INCONCLUSIVE
    fixed_cost = min(point.cost for point in series)
    # With the fixed cost left in, a slow rise would look flat. The 1 keeps logarithms finite.
    rising = [Point(point.size, point.cost - fixed_cost + 1) for point in series]
    return EXPONENTIAL if _explodes(rising) else _best_curve(rising)


def _levels_off(series: Sequence[Point]) -> bool:
    costs = [point.cost for point in series]
    middle = len(costs) // 2
    early, late = costs[:middle], costs[middle:]
    is_plateau = len(late) >= _SHORTEST_PLATEAU and min(late) == max(late)
    return is_plateau or max(late) <= max(early)


def _explodes(series: Sequence[Point]) -> bool:
    first, second, last = itertools.starmap(slope, itertools.pairwise(series[-_FEWEST_POINTS:]))
    # The very first point has lost all of its cost as fixed, which makes the slope from it too steep.
    earlier = second if len(series) == _FEWEST_POINTS else first
    is_sustained = slope(series[-3], series[-1]) > _LEAST_SUSTAINED_SLOPE
    return is_sustained and last > _STEEPEST_POLYNOMIAL and last > _STEEPENING * earlier


def _best_curve(series: Sequence[Point]) -> str:
    large = [point for point in series if point.size >= _SMALLEST_FITTED_SIZE][-_FITTED_POINTS:]
    if len(large) < _FEWEST_POINTS:
        return INCONCLUSIVE
    errors = {name: min(_error(large, curve, shift) for shift in _SHIFTS) for name, curve in _CURVES.items()}
    best, runner_up, *_ = sorted(errors, key=lambda name: errors[name])
    if best == LINEARITHMIC and large[-1].cost < _LEAST_LINEARITHMIC_COST:
        return INCONCLUSIVE
    is_clear = errors[best] < _WORST_ERROR and _CLEAR_LEAD * errors[best] < errors[runner_up]
    return best if is_clear else INCONCLUSIVE


def _error(series: Sequence[Point], curve: Curve, shift: int) -> float:
    """The relative error of the best `a + b * curve(n + shift)`, by weighted least squares."""
    xs = [curve(point.size + shift) for point in series]
    ys = [point.cost for point in series]
    # These make each miss relative, so that the largest sizes do not decide alone.
    weights = [y**-2 for y in ys]
    x_offsets = _from_mean(xs, weights)
    y_offsets = _from_mean(ys, weights)
    scale = _sum_of_products(x_offsets, y_offsets, weights) / _sum_of_products(x_offsets, x_offsets, weights)
    if scale <= 0:
        return math.inf
    misses = [max(0, abs(scale * x - y) - _ROUNDING) for x, y in zip(x_offsets, y_offsets, strict=True)]
    return math.sqrt(_sum_of_products(misses, misses, weights) / len(series))


def _from_mean(values: Sequence[float], weights: Sequence[float]) -> list[float]:
    mean = _sum_of_products(values, weights) / sum(weights)
    return [value - mean for value in values]


def _sum_of_products(*columns: Sequence[float]) -> float:
    return sum(map(math.prod, zip(*columns, strict=True)))
