"""Runs the rest of a start script on many inputs, as study/judge/warming.py describes.

Each run is a fork in a folder of its own, made before any of the member's code has run.
"""

import binascii
import gc
import os
import sys
import time

# The module behind `signal`, which would import `enum` and take longer than a test.
signal = __import__("_signal")

MOST_OUTPUT_BYTES = 256 * 1024
STREAMS = ("study-input", "study-stdout", "study-stderr")
RECORDED = ("study-output", "study-stdout", "study-stderr")


def become_run(folder, seconds):
    os.chdir(folder)
    for descriptor, name in enumerate(STREAMS):
        opened = os.open(name, os.O_WRONLY | os.O_APPEND | os.O_CREAT if descriptor else os.O_RDONLY)
        os.dup2(opened, descriptor)
        os.close(opened)
    shared_folder = os.environ["HOME"]
    os.environ.update({name: folder for name, value in os.environ.items() if value == shared_folder})
    signal.setitimer(signal.ITIMER_REAL, seconds)


def read(path):
    if not os.path.isfile(path):
        return b""
    with open(path, "rb") as file:
        return file.read(MOST_OUTPUT_BYTES + 1)


def record_of(child, folder):
    """None for a run that was cut short, or printed too much."""
    _, status, usage = os.wait4(child, 0)
    texts = [read(os.path.join(folder, name)) for name in RECORDED]
    if not os.WIFEXITED(status) or max(map(len, texts)) > MOST_OUTPUT_BYTES:
        return None
    head = b"study-ran,%d,%f" % (os.WEXITSTATUS(status), usage.ru_utime + usage.ru_stime)
    return b",".join([head, *(binascii.b2a_base64(text, newline=False) for text in texts)]) + b"\n"


def new_folder(number, given):
    folder = os.path.abspath(str(number))
    os.mkdir(folder)
    with open(os.path.join(folder, "study-input"), "wb") as file:
        file.write(given)
    return folder


def fork_for_each_input():
    """Returns in each fork, and never in the first process. That leaves sys.stdin and sys.stdout unused."""
    deadline = time.monotonic() + float(sys.argv[2])
    del sys.argv[1:]
    with open("study-input", "rb") as file:
        lines = file.readlines()
    if hasattr(gc, "freeze"):
        # Or each fork would copy every page, only to look for garbage in it.
        gc.freeze()
    for number, line in enumerate(lines):
        seconds = deadline - time.monotonic()
        if seconds <= 0:
            break
        folder = new_folder(number, binascii.a2b_base64(line))
        child = os.fork()
        if child == 0:
            become_run(folder, seconds)
            return
        record = record_of(child, folder)
        if not record:
            break
        os.write(sys.stdout.fileno(), record)
    os._exit(0)


def end_early(program):
    """For a fork whose program has ended well. Taking the interpreter apart would be most of its time."""
    threading = sys.modules.get("threading")
    if "atexit" in sys.modules or (threading and threading.active_count() > 1):
        return
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return
    try:
        sys.stderr.flush()
        sys.stdout.flush()
    except (OSError, ValueError):
        return  # It has closed one.
    # This flushes any file that the program opened and forgot.
    vars(program).clear()
    gc.collect()
    os._exit(0)
