"""Running a program on many small inputs from one start, since starting takes longer than such a run.

A host reads the inputs, one a line in base64, and gives each run a fresh state. For each it prints a line
that `_RECORD` reads. It stops where it cannot vouch for a run, or when its seconds are spent. The host is
confined like any program, and all of its runs together are held well within the limits of one.
"""

import base64
import re
from collections.abc import Sequence
from dataclasses import replace

from study.calling.faults import BadTest
from study.calling.ways import RoundTrip
from study.judge.hosts import host_for
from study.judge.program import Program
from study.process.spec import Ending, Limits, Outcome, Prints
from study.process.streams import as_output, as_text

# With a larger input or answer, the start is no longer what takes the time.
LARGEST_BYTES = 64 * 1024
# A warm run that takes less than this costs about as much as the start alone would.
NOTICEABLE_S = 0.02
# Fewer runs than this are as quick in fresh processes, which can run side by side.
_FEWEST_RUNS = 5
_MOST_SECONDS = 1.0
_SHARE_OF_TIME, _SHARE_OF_MEMORY = 1 / 3, 3 / 4
_RECORD = re.compile(
    rb"^study-ran,(?P<status>\d+),(?P<seconds>[\d.E-]+),"
    rb"(?P<result>[\w+/=]*),(?P<stdout>[\w+/=]*),(?P<stderr>[\w+/=]*)$",
    re.MULTILINE,
)


def warm_outcomes(program: Program, givens: Sequence[bytes], limits: Limits) -> dict[bytes, Outcome]:
    """By input, for those that a host could take. They show no start-up time, and no memory."""
    small = [given for given in dict.fromkeys(givens) if len(given) <= LARGEST_BYTES]
    if len(small) < _FEWEST_RUNS or not can_start_warm(program):
        return {}
    try:
        stdin_of = {given: program.first_stdin(given) for given in small}
    except BadTest:
        return {}  # A fresh run says what is wrong with it.
    ran = _run_in_batches(program, list(stdin_of.values()), limits)
    return {given: program.play(given, ran.__getitem__) for given in small if stdin_of[given] in ran}


def can_start_warm(program: Program) -> bool:
    # Nothing but the encoded value may pass between the halves of a round trip, so each has its process.
    return (
        program.session.warm and program.prepared.starts_warm and not isinstance(program.calling, RoundTrip)
    )


def _run_in_batches(program: Program, waiting: list[bytes], limits: Limits) -> dict[bytes, Outcome]:
    host = host_for(program)
    outcomes: dict[bytes, Outcome] = {}
    while host and len(waiting) >= _FEWEST_RUNS:
        ran = _run_host(host, program, waiting, limits)
        outcomes.update(zip(waiting, ran, strict=False))
        if len(ran) < _FEWEST_RUNS:
            break
        # The input at which it stopped may stop it again.
        waiting = waiting[len(ran) + 1 :]
    return outcomes


def _run_host(host: Program, program: Program, inputs: list[bytes], limits: Limits) -> list[Outcome]:
    """The outcomes on the first so many inputs."""
    seconds = min(_MOST_SECONDS, _SHARE_OF_TIME * limits.cpu_s)
    stdin = b"".join(base64.b64encode(given) + b"\n" for given in inputs)
    command = host.command(stdin, limits, "--warm", str(seconds), program.prepared.main)
    whole = program.session.runner.run(replace(command, prints=Prints.ARE_THE_OUTPUT))
    if whole.ending is not Ending.EXITED or whole.memory_kb > _SHARE_OF_MEMORY * limits.memory_mb * 1024:
        return []
    return [_outcome(record, program) for record in _RECORD.finditer(whole.output)]


def _outcome(record: re.Match[bytes], program: Program) -> Outcome:
    result, stdout, stderr = (base64.b64decode(record[part]) for part in ("result", "stdout", "stderr"))
    return Outcome(
        Ending.EXITED,
        int(record["status"]),
        cpu_s=float(record["seconds"]),
        memory_kb=0,
        output=as_output(result if program.calling else result or stdout),
        stderr=as_text(stderr),
    )
