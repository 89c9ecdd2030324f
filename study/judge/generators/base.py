"""What tests, stress, shrinking and growth ask of a source of inputs."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from study.catalog.problem import TRAPS, Problem, Test
from study.errors import JudgeError
from study.judge import scripts
from study.judge.digests import generator_digest
from study.judge.session import Session
from study.messages import msg

# How many inputs one call of a generate.py makes.
BATCH_SIZE = 8


@dataclass(frozen=True)
class Recipe:
    """All that decides a generated input."""

    size: int
    seed: int = 0
    # The generator's first random choices; the seed supplies the rest.
    choices: tuple[int, ...] = ()


class Generated(NamedTuple):
    text: bytes
    # Only a generate.py's input needs one, to be made again more simply.
    recipe: Recipe | None = None

    def smallness(self) -> tuple[object, ...]:
        return Test("", self.text).order()


@dataclass(frozen=True)
class Generator(ABC):
    """Its methods raise JudgeError."""

    session: Session
    problem: Problem

    @property
    @abstractmethod
    def sizes(self) -> tuple[int, int]: ...

    @property
    def smallest_size(self) -> int:
        smallest, _ = self.sizes
        return smallest

    @property
    @abstractmethod
    def flavours(self) -> range:
        """The kinds of input on which growth can be measured. None where an input has no one size."""

    @abstractmethod
    def of_size(self, size: int, flavours: Sequence[int]) -> list[bytes]:
        """An input for each flavour that can have this size."""

    @abstractmethod
    def make(self, recipes: list[Recipe]) -> list[Generated]:
        """Random ones, for a search."""

    @abstractmethod
    def simpler(self, generated: Generated) -> Iterator[list[Generated]]:
        """Valid inputs in batches, the boldest first. A batch may be empty."""

    @abstractmethod
    def _make_tests(self) -> dict[str, Generated]: ...

    def tests(self) -> dict[str, Generated]:
        """By name, and the same every time."""
        return self.session.cache.remember(
            ("tests", generator_digest(self.session, self.problem)), self._make_tests
        )

    def traps(self) -> dict[str, Generated]:
        """The inputs in the problem's traps.py, by name."""
        if TRAPS not in self.problem.scripts:
            return {}
        return self.session.cache.remember(
            ("traps", generator_digest(self.session, self.problem)), self._make_traps
        )

    def _make_traps(self) -> dict[str, Generated]:
        traps = {}
        for name, text in scripts.call(self.session, self.problem, TRAPS, "traps").items():
            if self.problem.declared and (misfit := self.problem.declared.misfit_of(text.encode())):
                complaint = msg("[input] does not allow the trap {name}: {cause}", name=name, cause=misfit)
                raise JudgeError(complaint, path=f"{self.problem.id}/{TRAPS}")
            traps[name] = Generated(text.encode())
        return traps
