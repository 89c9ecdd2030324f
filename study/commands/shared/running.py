"""How a command runs solutions."""

from collections.abc import Callable
from dataclasses import dataclass

from study.judge.session import OnFailure, Session, unheard
from study.workspace.root import Workspace

# Told how many solutions are done, and of how many.
Progress = Callable[[int, int], None]


def no_progress(done: int, total: int) -> None:
    """For when nobody is watching."""


@dataclass(frozen=True)
class Running:
    jobs: int | None = None
    sanitize: bool = True
    cache: bool = True
    # Whether small tests may share one start of a JVM or a Python.
    warm: bool = True
    progress: Progress = no_progress
    on_failure: OnFailure = unheard

    def session(self, workspace: Workspace) -> Session:
        return Session(
            workspace,
            self.jobs,
            sanitize=self.sanitize,
            cache=self.cache,
            warm=self.warm,
            on_failure=self.on_failure,
        )
