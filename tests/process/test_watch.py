import pytest

from study.files import MB
from study.process.spec import Ending
from tests.helpers import posix_only
from tests.process.running import run_python

HOARDER = """
    import time
    hoard = b"x" * 200_000_000
    time.sleep(9)
"""
PRINTER = """
    import sys
    while True:
        sys.{stream}.write("x" * 9999)
"""


def test_an_endless_loop_is_ended():
    outcome = run_python("while True: pass", cpu_s=0.3)
    was_starved = outcome.ending is Ending.WALL and outcome.cpu_s > 0.05
    assert outcome.ending is Ending.CPU or was_starved


def test_a_sleeper_is_ended():
    assert run_python("import time; time.sleep(60)", cpu_s=0.3).ending is Ending.WALL


def test_memory_is_limited():
    assert run_python(HOARDER, memory_mb=64).ending is Ending.MEMORY


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_output_is_limited_and_little_of_it_is_read(stream):
    outcome = run_python(PRINTER.format(stream=stream), memory_mb=64)
    assert outcome.ending is Ending.OUTPUT
    assert len(outcome.output) + len(outcome.stderr) < MB


def test_sleeping_is_not_cpu_time():
    assert run_python("import time; time.sleep(0.6)", cpu_s=0.5).ok


@pytest.mark.slow
def test_a_program_that_gets_little_of_the_processor_may_finish():
    starved = """
        import time
        for _ in range(10):
            spurt_end = time.process_time() + 0.04
            while time.process_time() < spurt_end:
                pass
            time.sleep(0.35)
    """
    assert run_python(starved, cpu_s=1).ok


@posix_only
def test_the_number_of_processes_is_limited():
    code = """
        import os, time
        for _ in range(100):
            if os.fork() == 0:
                break
        time.sleep(30)
    """
    assert run_python(code, cpu_s=10, memory_mb=4096).ending is Ending.PROCESSES
