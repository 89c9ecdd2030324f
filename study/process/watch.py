"""Holding a running process tree to its limits, the same way on every system."""

import contextlib
import os
import threading
import time
from dataclasses import replace

from study.process.spec import PROCESS_LIMIT, Ending, Launch, Limits, Supervisor, Usage

# A program runs a little past its limit, so that a near miss can be told from an endless loop.
OVERRUN = 1.3
_POLL_S, _SLOWEST_POLL_S = 0.02, 0.4
_CLOCK_TICK_S = 0.02
_POLLS_PER_CENSUS = 5
# On a busy machine, a program that gained CPU time this recently may pass the wall limit, up to a multiple.
_AWAKE_S, _MOST_WALLS = 1.0, 8


class Interrupted(BaseException):
    """study is shutting down, so this run has no result."""


def _sample(pids: list[int]) -> tuple[float, int]:
    import psutil

    cpu_s, memory = 0.0, 0
    for pid in pids:
        with contextlib.suppress(psutil.Error):
            process = psutil.Process(pid)
            cpu_s += sum(process.cpu_times()[:4])
            memory += process.memory_info().rss
    return cpu_s, memory // 1024


def _breach(launch: Launch, usage: Usage, cpu_limit: float) -> Ending | None:
    limits: Limits = launch.command.limits
    with contextlib.suppress(OSError):
        if any(os.path.getsize(stream) > limits.output_bytes for stream in launch.streams[1:]):
            return Ending.OUTPUT
    if usage.memory_kb > limits.memory_mb * 1024:
        return Ending.MEMORY
    return Ending.CPU if usage.cpu_s > cpu_limit else None


def watch(supervisor: Supervisor, launch: Launch, stopping: threading.Event) -> tuple[Ending, Usage]:
    limits = launch.command.limits
    started = time.monotonic()

    def possible(cpu_s: float) -> float:
        """Wine answers with the CPU time of whoever asks, which may be more than has passed at all."""
        elapsed = time.monotonic() - started
        return cpu_s if cpu_s <= elapsed * (os.cpu_count() or 1) + _CLOCK_TICK_S else elapsed

    seen, ending, polls = Usage(0, 0.0, 0), None, 0
    awake_at, awake_cpu_s = started, 0.0
    # Looking costs CPU time too, so a compiler, with its distant limits, is looked at less often.
    poll_s = min(max(_POLL_S, limits.cpu_s / 250), _SLOWEST_POLL_S)
    supervisor.start(launch)
    while (usage := supervisor.wait(poll_s)) is None:
        if ending:
            continue
        if polls % _POLLS_PER_CENSUS == 0:
            pids = supervisor.pids()
        polls += 1
        cpu_s, memory_kb = _sample(pids)
        seen = Usage(0, max(possible(cpu_s), seen.cpu_s), max(memory_kb, seen.memory_kb))
        now = time.monotonic()
        if seen.cpu_s > awake_cpu_s + _CLOCK_TICK_S:
            awake_at, awake_cpu_s = now, seen.cpu_s
        allowed_s = limits.wall_s * (_MOST_WALLS if now - awake_at < _AWAKE_S else 1)
        if len(pids) > PROCESS_LIMIT:
            ending = Ending.PROCESSES
        elif now - started > allowed_s or stopping.is_set():
            ending = Ending.WALL
        else:
            ending = _breach(launch, seen, limits.cpu_s * OVERRUN)
        if ending:
            supervisor.kill()
    if stopping.is_set():
        raise Interrupted
    usage = replace(
        usage, cpu_s=max(possible(usage.cpu_s), seen.cpu_s), memory_kb=max(usage.memory_kb, seen.memory_kb)
    )
    return ending or _breach(launch, usage, limits.cpu_s) or Ending.EXITED, usage
