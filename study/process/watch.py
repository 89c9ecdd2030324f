"""Holding a running process tree to its limits, the same way on every system."""

import contextlib
import os
import threading
import time
from typing import NamedTuple

from study.process.platforms import Launch, Supervisor, Usage
from study.process.spec import PROCESS_LIMIT, Ending, Limits

# A program runs a little past its limit, so that a near miss can be told from an endless loop.
OVERRUN = 1.3

# Looking costs CPU time too, so a compiler, with its distant limits, is looked at less often.
_POLLS_PER_CPU_LIMIT = 250
_FASTEST_POLL_S, _SLOWEST_POLL_S = 0.02, 0.4
# Most runs end sooner, and the system's own account of them is enough.
_FIRST_POLL_S = 0.1
# Listing a tree's processes costs far more than reading those that are known.
_POLLS_PER_LISTING = 5
_CLOCK_TICK_S = 0.02
# On a busy machine, a program that gained CPU time this recently may pass the wall limit, up to a multiple.
_AWAKE_S = 1.0
_WALL_LIMITS_WHILE_AWAKE = 8


class Interrupted(BaseException):
    """study is shutting down, so this run has no result."""


class Watched(NamedTuple):
    ending: Ending
    usage: Usage


class _Reading(NamedTuple):
    cpu_s: float
    memory_kb: int


def _read_processes(pids: list[int]) -> _Reading:
    import psutil

    cpu_s = 0.0
    memory_bytes = 0
    for pid in pids:
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(pid)
            times = process.cpu_times()
            cpu_s += times.user + times.system + times.children_user + times.children_system
            memory_bytes += process.memory_info().rss
    return _Reading(cpu_s, memory_bytes // 1024)


class _Gauge:
    """The most that a process tree has been seen to use."""

    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor = supervisor
        self._started_at = time.monotonic()
        self._polls = 0
        self._awake_at = self._started_at
        self._cpu_s_when_awake = 0.0
        self.pids: list[int] = []
        self.cpu_s = 0.0
        self.memory_kb = 0

    @property
    def elapsed_s(self) -> float:
        return time.monotonic() - self._started_at

    @property
    def is_awake(self) -> bool:
        return time.monotonic() - self._awake_at < _AWAKE_S

    def poll(self) -> None:
        if self._polls % _POLLS_PER_LISTING == 0:
            self.pids = self._supervisor.pids()
        self._polls += 1
        reading = _read_processes(self.pids)
        self.record(reading.cpu_s, reading.memory_kb)

    def record(self, cpu_s: float, memory_kb: int) -> None:
        self.cpu_s = max(self.cpu_s, self._plausible(cpu_s))
        self.memory_kb = max(self.memory_kb, memory_kb)
        if self.cpu_s > self._cpu_s_when_awake + _CLOCK_TICK_S:
            self._awake_at = time.monotonic()
            self._cpu_s_when_awake = self.cpu_s

    def _plausible(self, cpu_s: float) -> float:
        """Wine answers with the CPU time of whoever asks, which may be more than has passed at all."""
        elapsed_s = self.elapsed_s
        most_possible_s = elapsed_s * (os.cpu_count() or 1) + _CLOCK_TICK_S
        return cpu_s if cpu_s <= most_possible_s else elapsed_s


def _printed_too_much(launch: Launch) -> bool:
    outputs = (launch.streams.stdout, launch.streams.stderr)
    try:
        return any(os.path.getsize(output) > launch.command.limits.output_bytes for output in outputs)
    except OSError:
        return False  # The program has removed the file.


def _broken_limit(launch: Launch, gauge: _Gauge, cpu_limit_s: float) -> Ending | None:
    if _printed_too_much(launch):
        return Ending.OUTPUT
    if gauge.memory_kb > launch.command.limits.memory_mb * 1024:
        return Ending.MEMORY
    if gauge.cpu_s > cpu_limit_s:
        return Ending.CPU
    return None


def _reason_to_kill(launch: Launch, gauge: _Gauge) -> Ending | None:
    limits = launch.command.limits
    if len(gauge.pids) > PROCESS_LIMIT:
        return Ending.PROCESSES
    allowed_s = limits.wall_s * _WALL_LIMITS_WHILE_AWAKE if gauge.is_awake else limits.wall_s
    if gauge.elapsed_s > allowed_s:
        return Ending.WALL
    return _broken_limit(launch, gauge, limits.cpu_s * OVERRUN)


def _poll_interval_s(limits: Limits) -> float:
    return min(max(_FASTEST_POLL_S, limits.cpu_s / _POLLS_PER_CPU_LIMIT), _SLOWEST_POLL_S)


def _kill(supervisor: Supervisor) -> Usage:
    supervisor.kill()
    while True:
        if usage := supervisor.wait(_SLOWEST_POLL_S):
            return usage


def watch(supervisor: Supervisor, launch: Launch, stopping: threading.Event) -> Watched:
    """Start a program, and see it to its end. Raises Interrupted once `stopping` is set."""
    limits = launch.command.limits
    gauge = _Gauge(supervisor)
    killed_for = None
    supervisor.start(launch)
    pause_s = max(_FIRST_POLL_S, _poll_interval_s(limits))
    while not (usage := supervisor.wait(pause_s)):
        pause_s = _poll_interval_s(limits)
        gauge.poll()
        killed_for = _reason_to_kill(launch, gauge)
        if killed_for or stopping.is_set():
            usage = _kill(supervisor)
            break
    if stopping.is_set():
        raise Interrupted
    gauge.record(usage.cpu_s, usage.memory_kb)
    ending = killed_for or _broken_limit(launch, gauge, limits.cpu_s) or Ending.EXITED
    return Watched(ending, Usage(usage.status, gauge.cpu_s, gauge.memory_kb))
