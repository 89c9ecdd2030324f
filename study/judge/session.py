"""What all the judging in one command shares: the queue of processes, the cache, and work done once."""

import sys
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TYPE_CHECKING, Any, Self, TypeVar

from study.cache import Cache
from study.catalog import library
from study.ceilings import usable_cores
from study.errors import StudyError
from study.languages.toolchain import MissingToolchain, Toolchain, locate
from study.messages import msg
from study.model import Failure, Solution
from study.workspace.root import Workspace

if TYPE_CHECKING:
    from study.process.runner import Runner

T = TypeVar("T")
R = TypeVar("R")

# Each job may be a compiler or a JVM, so memory runs out before a large machine's cores do.
_MOST_DEFAULT_JOBS = 8
# On Windows an endless wait would not see Ctrl-C.
_WAKE_EVERY_S = 0.2


# Told of a failed test at once, from any thread, while the other tests still run.
OnFailure = Callable[[Solution, Failure], None]


def unheard(solution: Solution, failure: Failure) -> None:
    """For when nobody is waiting."""


def default_jobs() -> int:
    return min(usable_cores(), _MOST_DEFAULT_JOBS)


class Session:
    def __init__(
        self,
        workspace: Workspace,
        jobs: int | None = None,
        *,
        sanitize: bool = True,
        cache: bool = True,
        warm: bool = True,
        on_failure: OnFailure = unheard,
    ) -> None:
        self.workspace = workspace
        self.jobs = jobs or default_jobs()
        self.sanitize = sanitize
        self.warm = warm
        self.on_failure = on_failure
        self.cache = Cache(enabled=cache)
        # Tasks in `runs` never wait for other tasks; those in `_solutions` do.
        self.runs = ThreadPoolExecutor(self.jobs)
        self._solutions = ThreadPoolExecutor(self.jobs + 1)
        self._runner: Runner | None = None
        self._stopping = threading.Event()
        self._computed: dict[Hashable, Future[Any]] = {}
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._solutions.shutdown(cancel_futures=True)
        self.runs.shutdown(cancel_futures=True)
        if self._runner:
            self._runner.close()
        self.cache.trim()

    @property
    def runner(self) -> "Runner":
        """Made on first use, since a command that the cache can answer runs nothing."""
        with self._lock:
            if self._runner is None:
                self._runner = self._new_runner()
            return self._runner

    def missing_protection(self) -> list[StudyError]:
        """If programs have run without the confinement that this kind of system usually has."""
        if not self._runner or self._runner.is_confined or sys.platform == "win32":
            return []
        said = msg("this system refused the sandbox, so programs ran with access to your files")
        return [StudyError(said, hint=msg("`study doctor` lists what holds here."))]

    def _new_runner(self) -> "Runner":
        from study.process.runner import Runner

        holding_answers = [library.FOLDER, self.cache.folder]
        if self.workspace.exists:
            holding_answers.append(self.workspace.root)
        return Runner(self.jobs, hidden=holding_answers, stopping=self._stopping)

    def each(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Work on several solutions side by side, yielding in order."""
        futures = [self._solutions.submit(work, item) for item in items]
        for future in futures:
            while not future.done():
                wait([future], timeout=_WAKE_EVERY_S)
            yield future.result()

    def run_until(self, work: Callable[[T], R], items: Sequence[T], stops: Callable[[R], bool]) -> list[R]:
        """Side by side, but with the results of working in order up to the first one that `stops`."""
        results: dict[int, R] = {}
        stopped_at: list[int] = []

        def work_unless_stopped(position: int) -> None:
            if any(stop < position for stop in stopped_at):
                return
            results[position] = work(items[position])
            if stops(results[position]):
                stopped_at.append(position)

        list(self.runs.map(work_unless_stopped, range(len(items))))
        last = min(stopped_at, default=len(items) - 1)
        return [results[position] for position in range(last + 1)]

    def once(self, key: Hashable, compute: Callable[[], T]) -> T:
        """The value or error of `compute`, which only the first thread to ask runs."""
        mine: Future[T] = Future()
        with self._lock:
            shared: Future[T] = self._computed.setdefault(key, mine)
        if shared is mine:
            try:
                mine.set_result(compute())
            except BaseException as error:
                mine.set_exception(error)
        return shared.result()

    def toolchain(self, language: str) -> Toolchain:
        return self.once(("toolchain", language), lambda: locate(self.workspace.languages[language]))

    def fingerprint(self, language: str) -> object:
        """What a cache key needs to know about a language on this machine."""
        try:
            return self.workspace.languages[language], self.toolchain(language).fingerprint
        except MissingToolchain:
            return None
