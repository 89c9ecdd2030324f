"""What all the judging in one command shares: the queue of processes, the cache, and work done once."""

import functools
import os
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, Self, TypeVar

from study import files
from study.cache import Cache
from study.languages.toolchain import MissingToolchain, Toolchain, locate
from study.process.runner import Runner
from study.workspace.root import Workspace

T = TypeVar("T")
R = TypeVar("R")


def default_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


class Session:
    def __init__(
        self, workspace: Workspace, jobs: int | None = None, *, sanitize: bool = True, cache: bool = True
    ) -> None:
        self.workspace, self.sanitize = workspace, sanitize
        self.cache = Cache(enabled=cache)
        self.jobs = jobs or default_jobs()
        secrets = [files.BUILTIN / "problems", self.cache.folder, *[workspace.root] * workspace.exists]
        self.runner = Runner(self.jobs, secrets)
        # Tasks in `runs` never wait for other tasks; those in `_solutions` do.
        self.runs = ThreadPoolExecutor(self.jobs)
        self._solutions = ThreadPoolExecutor(self.jobs + 1)
        self._done: dict[Hashable, Future[Any]] = {}
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.runner.stop()
        self._solutions.shutdown(cancel_futures=True)
        self.runs.shutdown(cancel_futures=True)
        self.runner.close()
        self.cache.trim()

    def each(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Work on several solutions side by side, yielding in order."""
        for future in [self._solutions.submit(work, item) for item in items]:
            while not future.done():
                wait([future], timeout=0.2)  # On Windows an endless wait would not see Ctrl-C.
            yield future.result()

    def once(self, key: Hashable, compute: Callable[[], T]) -> T:
        """The value or error of `compute`, which only the first thread to ask runs."""
        mine: Future[T] = Future()
        with self._lock:
            future: Future[T] = self._done.setdefault(key, mine)
        if future is mine:
            try:
                mine.set_result(compute())
            except BaseException as error:
                mine.set_exception(error)
        return future.result()

    def toolchain(self, language: str) -> Toolchain:
        return self.once(
            ("toolchain", language), functools.partial(locate, self.workspace.languages[language])
        )

    def fingerprint(self, language: str) -> object:
        """What a cache key needs to know about a language on this machine."""
        try:
            return self.workspace.languages[language], self.toolchain(language).fingerprint
        except MissingToolchain:
            return None
