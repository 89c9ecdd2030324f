"""Loading the command that was called, and the one place where errors become exit statuses."""

import gc
import importlib
import signal
import sys
import traceback

from study.cli import console
from study.cli.app import app
from study.errors import StudyError, from_system
from study.messages import msg
from study.workspace.locales import apparent_locale
from study.workspace.root import root_around

USER_ERROR, BUG, INTERRUPTED = 2, 70, 130
# From each command to its file here, in the order that help shows.
_MODULES = {
    "init": "init",
    "new": "new",
    "check": "check",
    "run": "run",
    "compare": "compare",
    "report": "report",
    "stress": "stress",
    "pr": "pr",
    "pulls": "pulls",
    "doctor": "doctor",
    "list": "listing",
    "problem": "problem",
    "cache": "cache",
}


def _load_commands(arguments: list[str]) -> None:
    """Only the one that is called, if that is plain: `check` runs after every edit, and imports take time."""
    called = next(iter(arguments), "")
    for name in [called] if called in _MODULES else _MODULES:
        importlib.import_module(f"study.cli.{_MODULES[name]}")
    # Modules live to the end, so the collector need not walk them again, at exit least of all.
    gc.freeze()
    gc.enable()


def main() -> None:
    console.prepare_streams()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        console.speak(apparent_locale(root_around()))
        _load_commands(sys.argv[1:])
        app(prog_name="study")
    except StudyError as error:
        console.complain(error)
        sys.exit(USER_ERROR)
    except OSError as error:
        console.complain(from_system(error))
        sys.exit(USER_ERROR)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception:
        console.say_aside(traceback.format_exc())
        console.say_aside(
            msg("This is a bug in study, not in your work. Please report it with the text above.")
        )
        sys.exit(BUG)
