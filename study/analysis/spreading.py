"""Many small jobs, shared between this process and a few workers.

`multiprocessing` would start its workers with the current folder on their path, where a member's `queue.py`
or `random.py` would be imported, and on Ctrl-C each would print a traceback. These are plain child processes,
the same on every platform, and nothing depends on them: what one fails to do is done here.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import IO, Generic, TypeVar

from study.analysis.collecting import collector_paused, free_spent_trees
from study.ceilings import usable_cores

Job = TypeVar("Job")
Answer = TypeVar("Answer")

# A worker takes as long to start as this process takes for about half as many analyses.
JOBS_FOR_A_WORKER = 200
# Each holds about 40 MB, and with more of them discovery would be most of the wait.
_MOST_WORKERS = 4
# Large batches save round trips. Small ones at the end let all finish together.
_LARGEST_BATCH = 128
_BATCHES_FOR_EACH_PROCESS = 3
# On Windows an endless wait would not see Ctrl-C.
_WAKE_EVERY_S = 0.2


def spread(work: Callable[[Job], Answer], jobs: Sequence[Job]) -> list[Answer]:
    """`[work(job) for job in jobs]`, on several cores if that pays. All three must survive pickling."""
    count = min(usable_cores() - 1, _MOST_WORKERS, len(jobs) // JOBS_FOR_A_WORKER)
    board = _Board(work, jobs, processes=count + 1)
    with collector_paused():
        with contextlib.ExitStack() as workers:
            for _ in range(count):
                # A limit on processes or threads only leaves more to do here.
                with contextlib.suppress(OSError, RuntimeError):
                    workers.enter_context(_worker(board))
            board.work_here()
        return board.all_answers()


def _do(work: Callable[[Job], Answer], job: Job) -> Answer:
    answer = work(job)
    free_spent_trees()
    return answer


class _Board(Generic[Job, Answer]):
    """The jobs that nobody has taken, and the answers so far. Both go by a job's position."""

    def __init__(self, work: Callable[[Job], Answer], jobs: Sequence[Job], processes: int) -> None:
        self._work = work
        self._jobs = jobs
        self._processes = processes
        self._waiting = deque(range(len(jobs)))
        self._answers: dict[int, Answer] = {}

    def _take(self, most: int) -> list[int]:
        taken = []
        with contextlib.suppress(IndexError):
            for _ in range(most):
                taken.append(self._waiting.popleft())
        return taken

    def _batch_size(self) -> int:
        share = len(self._waiting) // (self._processes * _BATCHES_FOR_EACH_PROCESS)
        return min(share + 1, _LARGEST_BATCH)

    def work_here(self) -> None:
        while taken := self._take(1):
            self._answers.update({position: _do(self._work, self._jobs[position]) for position in taken})

    def feed(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        """A worker, until no job is left or it has ended."""
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), requests, replies:
            while taken := self._take(self._batch_size()):
                _send((self._work, [self._jobs[position] for position in taken]), requests)
                self._answers.update(zip(taken, pickle.load(replies), strict=True))

    def all_answers(self) -> list[Answer]:
        """A job that ended a worker is done again here, where its error reaches the user."""
        return [
            self._answers[position] if position in self._answers else _do(self._work, job)
            for position, job in enumerate(self._jobs)
        ]


@contextlib.contextmanager
def _worker(board: _Board[Job, Answer]) -> Iterator[None]:
    """It is waited for at the end, unless that is an error or Ctrl-C."""
    process = subprocess.Popen(
        # With -P and our own path, it imports what this process does and nothing from the current folder.
        [sys.executable, "-P", "-m", __name__],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    try:
        feeder = threading.Thread(target=board.feed, args=(process.stdin, process.stdout), daemon=True)
        feeder.start()
        yield
        while feeder.is_alive():
            feeder.join(_WAKE_EVERY_S)
    finally:
        process.kill()
        process.wait()


def _send(value: object, stream: IO[bytes]) -> None:
    stream.write(pickle.dumps(value))
    stream.flush()


def _serve() -> None:
    """A worker's life. It ends with its input, and so does not outlive a parent that is killed."""
    with collector_paused(), contextlib.suppress(EOFError):
        while True:
            work, jobs = pickle.load(sys.stdin.buffer)
            _send([_do(work, job) for job in jobs], sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
