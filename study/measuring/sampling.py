"""Runs of a counting copy of a solution, on ever larger inputs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from study.catalog.problem import Test
from study.judge.contestant import Contestant
from study.judge.generators.base import Generator
from study.judge.warming import NOTICEABLE_S
from study.languages.meter import READING
from study.process.spec import Outcome

# Close together at first, since an exponential solution gets no further. Then doubling, and far apart at
# the end, where only a logarithm or a formula is still running.
_SIZES = (
    *(2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32),
    *(2**power for power in range(6, 21)),
    *(2**power for power in range(24, 64, 4)),
)
# A problem whose sizes reach this far has points enough without the sizes in between.
_WIDE_RANGE = 200
_IN_BETWEEN_SIZES = (3, 6, 12, 24)
# Between two sizes that are closer than this, a slope is mostly noise.
_SMALLEST_RATIO = 1.15
# A small input may be an easy one by chance, so several are run. A large one is typical, and slow to make.
_MOST_FLAVOURS = 3
_TYPICAL_SIZE = 5000
# Up to this size, inputs are made before it is known that the solution gets so far, to share one start.
_WARM_SIZE = 1024
# Large enough to tell an early end from a full run, and small enough for an exponential solution.
_PROBING_SIZE = 16
# Past either of these, the next size would take too long.
_LONGEST_RUN_S = 1.0
_LARGEST_INPUT_BYTES = 500_000
# Steps that fall this many times over mean that the problem asks for less from there on, as when large
# towers need only a count of their moves.
_COLLAPSE = 100
_SEPARATORS = b"\n ,"
_ONE_NUMBER = re.compile(rb"\s*-?\d+\s*")


@dataclass(frozen=True)
class Cost:
    steps: int
    # Negative where the meter cannot count them.
    cells: int
    cpu_s: float


@dataclass(frozen=True)
class Sample(Cost):
    """The worst that a few inputs of one size cost."""

    size: int
    # False where the input is only the number n.
    input_grows: bool


def ladder(smallest: int, largest: int) -> list[int]:
    """The sizes to measure at, for a problem with these limits."""
    sizes = [size for size in _SIZES if smallest <= size < largest / _SMALLEST_RATIO]
    if largest >= _WIDE_RANGE:
        sizes = [size for size in sizes if size not in _IN_BETWEEN_SIZES]
    return [*sizes, largest]


def take_samples(contestant: Contestant, generator: Generator) -> Iterator[Sample]:
    """Until a run is too long or fails."""
    most_steps = 0
    flavours = _hardest_flavours(contestant, generator)
    sizes = ladder(*generator.sizes)
    small = [given for size in sizes if size <= _WARM_SIZE for given in _inputs(generator, size, flavours)]
    costs = _Costs(contestant, small)
    for size in sizes:
        inputs = _inputs(generator, size, flavours if size < _TYPICAL_SIZE else flavours[:1])
        if not inputs:
            continue
        worst = costs.worst(inputs)
        if not worst or worst.steps * _COLLAPSE < most_steps:
            return
        most_steps = max(most_steps, worst.steps)
        example, *_ = inputs
        yield Sample(
            worst.steps, worst.cells, worst.cpu_s, size, input_grows=not _ONE_NUMBER.fullmatch(example)
        )
        if worst.cpu_s > _LONGEST_RUN_S or len(example) > _LARGEST_INPUT_BYTES:
            return


def _hardest_flavours(contestant: Contestant, generator: Generator) -> Sequence[int]:
    """Those on which this solution does not end early, the hardest first."""
    if len(generator.flavours) <= _MOST_FLAVOURS:
        return generator.flavours
    smallest, largest = generator.sizes
    size = min(smallest + _PROBING_SIZE, largest)
    inputs = {flavour: _inputs(generator, size, [flavour]) for flavour in generator.flavours}
    warm = contestant.execute_warm([given for each in inputs.values() for given in each])

    def steps(flavour: int) -> int:
        outcomes = (
            warm.get(given) or contestant.execute(Test("generated", given)) for given in inputs[flavour]
        )
        return max((cost.steps for cost in map(_cost_of, outcomes) if cost), default=-1)

    return sorted(generator.flavours, key=steps, reverse=True)[:_MOST_FLAVOURS]


def _inputs(generator: Generator, size: int, flavours: Sequence[int]) -> list[bytes]:
    key = ("sized", generator.problem.id, size, *flavours)
    return generator.session.once(key, lambda: list(dict.fromkeys(generator.of_size(size, flavours))))


class _Costs:
    """What a counting copy costs. Steps are the same from a warm start, which serves the `small` inputs."""

    def __init__(self, contestant: Contestant, small: list[bytes]) -> None:
        self._contestant = contestant
        self._warm = contestant.execute_warm(small)
        self._start_up_s: float | None = None

    def _of(self, given: bytes) -> Cost | None:
        warm = self._warm.get(given)
        # The clock is read in fresh processes alone, so one of them stands for all that are as quick.
        if warm and warm.ok and warm.cpu_s < NOTICEABLE_S and self._start_up_s is not None:
            return _cost_of(replace(warm, cpu_s=self._start_up_s))
        fresh = self._contestant.execute(Test("generated", given))
        self._start_up_s = min(fresh.cpu_s, self._start_up_s or fresh.cpu_s)
        return _cost_of(fresh)

    def worst(self, inputs: list[bytes]) -> Cost | None:
        costs = []
        for given in inputs:
            cost = self._of(given)
            if not cost:
                return None
            costs.append(cost)
        return Cost(
            steps=max(cost.steps for cost in costs),
            cells=max(cost.cells for cost in costs),
            cpu_s=max(cost.cpu_s for cost in costs),
        )


def _cost_of(outcome: Outcome) -> Cost | None:
    if not outcome.ok or not (reading := READING.search(outcome.stderr)):
        return None
    steps, cells = int(reading["steps"]), int(reading["cells"])
    # Printing is work too, even when one library call does it all.
    items_printed = sum(map(outcome.output.count, _SEPARATORS))
    return Cost(steps + items_printed, cells, outcome.cpu_s)
