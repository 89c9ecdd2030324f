"""Facts about a tree, which many rules ask for and which are worked out once.

A fact is kept on its subject, and goes when the tree does. All who ask share the value, so none changes it.
"""

import functools
from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar


class Subject(Protocol):
    # By the question, its answer.
    facts: dict[object, Any]


S = TypeVar("S", bound=Subject)
T = TypeVar("T")


def remembered(work_out: Callable[[S], T]) -> Callable[[S], T]:
    """For a function of one node, selection or program."""

    @functools.wraps(work_out)
    def recall(subject: S) -> T:
        facts: dict[object, T] = subject.facts
        if work_out not in facts:
            facts[work_out] = work_out(subject)
        return facts[work_out]

    return recall


class remembered_property(Generic[T]):
    """As `functools.cached_property`, whose lock in Python 3.11 costs more than most facts about a node."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out = work_out
        self._name = work_out.__name__
        self.__doc__ = work_out.__doc__

    def __get__(self, subject: object, owner: type | None = None) -> T:
        if subject is None:
            return self  # type: ignore[return-value]
        value = self._work_out(subject)
        setattr(subject, self._name, value)
        return value
