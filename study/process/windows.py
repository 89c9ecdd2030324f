"""Windows: each command runs in a job object, which ends every process in it when it closes."""

import contextlib
import ctypes
import subprocess
import sys
from ctypes import wintypes
from pathlib import Path

import psutil

from study.process.spec import PROCESS_LIMIT, Launch, Usage

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

_SUSPENDED, _ALL_ACCESS = 0x4, 0x1F0FFF
_LIMIT_PROCESSES, _NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x8, 0x400, 0x2000
_ACCOUNTING, _PROCESS_IDS, _EXTENDED_LIMITS = 1, 3, 9
_NO_ERROR_BOXES = 0x8003
_TICKS_PER_SECOND = 10_000_000


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("scheduling", wintypes.DWORD * 2),
    )


class _Limits(ctypes.Structure):
    _fields_ = (("basic", _BasicLimits), ("io", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


class _ProcessIds(ctypes.Structure):
    _fields_ = (("counts", wintypes.DWORD * 2), ("ids", ctypes.c_size_t * (2 * PROCESS_LIMIT)))


class _Memory(ctypes.Structure):
    _fields_ = (("header", wintypes.DWORD * 2), ("peak", ctypes.c_size_t), ("rest", ctypes.c_size_t * 7))


def _checked(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class WindowsSupervisor:
    def __init__(self) -> None:
        self._handles = contextlib.ExitStack()
        # Children inherit this, so that a crash ends at once and waits for no dialog or debugger.
        _kernel.SetErrorMode(_NO_ERROR_BOXES)

    def _own(self, handle: int) -> wintypes.HANDLE:
        owned = wintypes.HANDLE(_checked(handle))
        self._handles.callback(_kernel.CloseHandle, owned)
        return owned

    def start(self, launch: Launch) -> None:
        self._job = self._own(_kernel.CreateJobObjectW(None, None))
        limits = _Limits()
        limits.basic.flags = _LIMIT_PROCESSES | _NO_CRASH_DIALOG | _KILL_ON_CLOSE
        limits.basic.processes = PROCESS_LIMIT + 1
        size = ctypes.sizeof(limits)
        _checked(_kernel.SetInformationJobObject(self._job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
        stdin, stdout, stderr = launch.streams
        with open(stdin, "rb") as source, open(stdout, "ab") as output, open(stderr, "ab") as errors:
            # Suspended, so that it cannot start a child before it is in the job.
            self._process = subprocess.Popen(
                launch.command.argv,
                stdin=source,
                stdout=output,
                stderr=errors,
                cwd=launch.folder,
                env=launch.env,
                creationflags=_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,
            )
        self._handles.callback(self._process.kill)
        self._handle = self._own(_kernel.OpenProcess(_ALL_ACCESS, False, self._process.pid))
        _checked(_kernel.AssignProcessToJobObject(self._job, self._handle))
        psutil.Process(self._process.pid).resume()

    def wait(self, seconds: float) -> Usage | None:
        try:
            status = self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        own, whole_job, memory = [ctypes.c_int64() for _ in range(4)], (ctypes.c_int64 * 6)(), _Memory()
        _kernel.GetProcessTimes(self._handle, *map(ctypes.byref, own))
        _kernel.QueryInformationJobObject(self._job, _ACCOUNTING, whole_job, ctypes.sizeof(whole_job), None)
        _kernel.K32GetProcessMemoryInfo(self._handle, ctypes.byref(memory), ctypes.sizeof(memory))
        self.kill()
        self.close()
        ticks = max(own[2].value + own[3].value, whole_job[0] + whole_job[1])
        return Usage(status, ticks / _TICKS_PER_SECOND, memory.peak // 1024)

    def pids(self) -> list[int]:
        listed = _ProcessIds()
        size = ctypes.sizeof(listed)
        _kernel.QueryInformationJobObject(self._job, _PROCESS_IDS, ctypes.byref(listed), size, None)
        return list(listed.ids[: listed.counts[1]]) or [self._process.pid]

    def kill(self) -> None:
        _kernel.TerminateJobObject(self._job, 1)

    def close(self) -> None:
        self._handles.close()


def sweep(scratch: Path) -> None:
    """Nothing to do: no process can leave its job."""


def protections() -> dict[str, bool]:
    return {
        "detached children are killed": True,
        "no writes outside the scratch folder": False,
        "no reading of the home folder or the answers": False,
        "no TCP": False,
        "no signals to other processes": False,
    }
