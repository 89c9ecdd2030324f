"""Landlock, which lets any Linux user confine a process. The launcher imports this, so keep it slim."""

import ctypes
import os

_CREATE, _ADD_RULE, _RESTRICT = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_FILE_RIGHTS = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_NO_NEW_PRIVILEGES = 38

TCP_SINCE, SIGNALS_SINCE = 4, 6
READ, LIST, WRITE = _EXECUTE | _READ_FILE | _READ_DIR, _READ_DIR, (1 << 15) - 1

libc = ctypes.CDLL(None, use_errno=True)


class _PathRule(ctypes.Structure):
    _layout_ = "ms"
    _pack_ = 1
    _fields_ = (("rights", ctypes.c_uint64), ("folder", ctypes.c_int32))


def version() -> int:
    """The kernel's Landlock version, or 0 where it has none."""
    return max(0, int(libc.syscall(_CREATE, None, ctypes.c_size_t(0), 1)))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), "Landlock refused the rules")
    return result


def ruleset(rules: list[tuple[str, int]], abi: int) -> int:
    """A descriptor for rules that forbid every path but these, all TCP, and signals to outsiders."""
    known = (1 << {1: 13, 2: 14}.get(abi, 15)) - 1
    handled = (ctypes.c_uint64 * 3)(known, 3 * (abi >= TCP_SINCE), 3 * (abi >= SIGNALS_SINCE))
    descriptor = _checked(libc.syscall(_CREATE, handled, ctypes.c_size_t(ctypes.sizeof(handled)), 0))
    for path, rights in rules:
        try:
            target = os.open(path, os.O_PATH)
        except OSError:
            continue
        rule = _PathRule(rights & known & (WRITE if os.path.isdir(path) else _FILE_RIGHTS), target)
        libc.syscall(_ADD_RULE, descriptor, 1, ctypes.byref(rule), 0)
        os.close(target)
    return descriptor


def restrict(descriptor: int) -> None:
    _checked(libc.prctl(_NO_NEW_PRIVILEGES, 1, 0, 0, 0))
    _checked(libc.syscall(_RESTRICT, descriptor, 0))
