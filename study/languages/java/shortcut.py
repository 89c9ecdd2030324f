"""An archive of javac's own classes, which a JVM maps where it would load and verify each."""

from pathlib import Path

from study.languages.adapter import Shortcut
from study.languages.packages import support_file

_ARCHIVE = "javac.jsa"
_TYPICAL = "Typical.java"


def class_archive(tool: str, command: tuple[str, ...]) -> Shortcut | None:
    if Path(tool).stem != "javac" or command[0] not in ("{tool}", "javac"):
        return None
    return Shortcut(
        _ARCHIVE,
        making=(*command, "-J-XX:ArchiveClassesAtExit={program}"),
        source_name=_TYPICAL,
        source=support_file("java", _TYPICAL),
        # A JVM does without an archive that does not suit it, and need not say so among the member's errors.
        flags=(f"-J-XX:SharedArchiveFile={{shortcut}}/{_ARCHIVE}", "-J-Xlog:disable"),
        can_mislead=False,
    )
