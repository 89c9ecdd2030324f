import functools
import gc
import os
import time

import psutil
import pytest

from study.analysis import spreading
from study.analysis.spreading import JOBS_FOR_A_WORKER, spread

MANY = range(JOBS_FOR_A_WORKER)
SQUARES = [number**2 for number in MANY]
PATIENCE_S = 60


@pytest.fixture(autouse=True)
def _two_cores(monkeypatch):
    monkeypatch.setattr(spreading, "usable_cores", lambda: 2)


def after_a_worker_begins(marker, parent, work, number):
    """The parent waits, or it would finish these small jobs before any worker had started."""
    if os.getpid() != parent:
        marker.touch()
    deadline = time.monotonic() + PATIENCE_S
    while not marker.exists():
        assert time.monotonic() < deadline, "no worker began"
        time.sleep(0.01)
    return work(number, is_worker=os.getpid() != parent)


@pytest.fixture
def share(tmp_path):
    def share(work):
        return spread(functools.partial(after_a_worker_begins, tmp_path / "begun", os.getpid(), work), MANY)

    return share


def square_and_place(number, *, is_worker):
    return number**2, is_worker


def square_unless_a_worker(number, *, is_worker):
    if is_worker:
        os._exit(1)
    return number**2


def refuse_zero(number, *, is_worker):
    return 1 / number


def interrupt_or_linger(number, *, is_worker):
    if is_worker:
        time.sleep(PATIENCE_S)
    raise KeyboardInterrupt


def process_id(number):
    return os.getpid()


def workers():
    return [child for child in psutil.Process().children() if spreading.__name__ in child.cmdline()]


def test_shared_jobs_are_answered_in_order(share):
    squares, places = zip(*share(square_and_place), strict=True)
    assert list(squares) == SQUARES
    assert set(places) == {False, True}
    assert workers() == []


def test_what_a_dead_worker_took_is_done_here(share):
    assert share(square_unless_a_worker) == SQUARES


def test_an_error_in_a_job_is_raised_here(share):
    with pytest.raises(ZeroDivisionError):
        share(refuse_zero)


def test_an_interruption_ends_the_workers(share):
    with pytest.raises(KeyboardInterrupt):
        share(interrupt_or_linger)
    assert workers() == []
    assert gc.isenabled()


def test_a_worker_imports_nothing_from_the_current_folder(share, tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert any(is_worker for _, is_worker in share(square_and_place))


def test_all_is_done_here_where_no_worker_can_start(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))
    assert set(spread(process_id, MANY)) == {os.getpid()}


@pytest.mark.parametrize(("cores", "count"), [(2, JOBS_FOR_A_WORKER - 1), (1, JOBS_FOR_A_WORKER)])
def test_few_jobs_or_one_core_start_no_worker(cores, count, monkeypatch):
    monkeypatch.setattr(spreading, "usable_cores", lambda: cores)
    monkeypatch.setattr(spreading, "_worker", lambda board: pytest.fail("a worker was started"))
    assert spread(process_id, range(count)) == [os.getpid()] * count
