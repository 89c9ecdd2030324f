"""A built program, and how to run it."""

import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from study.calling.ways import Calling
from study.judge.playing import Player, RunProcess, arguments_in, lengths_of, stdin_for
from study.judge.session import Session
from study.languages.adapter import Prepared
from study.languages.registry import support_for
from study.languages.toolchain import Toolchain
from study.process.spec import Command, Limits, Outcome, Prints

EXECUTABLE = "program.exe" if sys.platform == "win32" else "program"


@dataclass(frozen=True)
class Program:
    session: Session
    toolchain: Toolchain
    folder: Path
    prepared: Prepared
    calling: Calling | None = None
    env: Mapping[str, str] = field(default_factory=dict)
    # A function is judged by what it returns, so what it prints is only for its author to see.
    function_prints: Prints = Prints.ARE_DISCARDED

    @property
    def source(self) -> str:
        return self.prepared.source or self.toolchain.language.source

    def _argv(self, limits: Limits) -> list[str]:
        argv = self.toolchain.argv(
            self.toolchain.language.run,
            folder=str(self.folder),
            program=str(self.folder / EXECUTABLE),
            source=self.source,
            main=self.prepared.main,
            memory=str(int(limits.memory_mb)),
        )
        # A custom `run` may say {source} alone, though each test has a new folder.
        return [str(self.folder / word) if word == self.source else word for word in argv]

    def command(self, stdin: bytes, limits: Limits, *arguments: str) -> Command:
        return Command(
            argv=(*self._argv(limits), *arguments),
            limits=limits,
            stdin=stdin,
            env={**dict(self.toolchain.env), **self.prepared.env, **self.env},
            readable=(*self.toolchain.readable, *self.prepared.libraries, self.folder),
            prints=self.function_prints if self.calling else Prints.ARE_THE_OUTPUT,
        )

    def run(
        self, given: bytes, limits: Limits, *, expected: bytes | None = None, alone: bool = False
    ) -> Outcome:
        def run_process(stdin: bytes) -> Outcome:
            return self.session.runner.run(self.command(stdin, limits), alone=alone)

        return self.play(given, run_process, expected=expected)

    def play(self, given: bytes, run_process: RunProcess, *, expected: bytes | None = None) -> Outcome:
        if not self.calling:
            return run_process(given)
        player = Player(
            run_process,
            wraps_integers=support_for(self.toolchain.language.id).wraps_integers,
            answer_lengths=lengths_of(expected) if self.prepared.needs_answer_lengths else b"",
        )
        return player.play(self.calling, given)

    def first_stdin(self, given: bytes) -> bytes:
        """What `play` gives its first process, where that needs no answer. Raises BadTest."""
        return stdin_for(self.calling.opening_steps(arguments_in(given))) if self.calling else given

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
