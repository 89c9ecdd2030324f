"""The `study` command, and the one place where errors become exit statuses."""

import os
import signal
import sys
import traceback
from typing import Annotated

import typer

from study import __version__
from study.cli import cache, check, compare, console, doctor, init, listing, new, pr, problem, report, stress
from study.errors import StudyError

USER_ERROR, BUG, INTERRUPTED = 2, 70, 130

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    init.init,
    new.new,
    check.check,
    compare.compare,
    report.report,
    stress.stress,
    pr.pr,
    doctor.doctor,
):
    app.command()(command)
app.command("list")(listing.listing)
app.add_typer(problem.app, name="problem")
app.add_typer(cache.app, name="cache")


def _show_version(asked: bool) -> None:
    if asked:
        console.say(f"study {__version__}")
        raise typer.Exit


@app.callback()
def study(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Write-ups, shared tests and weekly reports for an algorithm study group.

    \b
    Example: study init
             study new stone-game
             study check
    """


def main() -> None:
    console.prepare_streams()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="study")
    except StudyError as error:
        console.complain(error)
        sys.exit(USER_ERROR)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        hint = "Check that the path exists, that you may use it, and that the disk has room."
        console.complain(
            StudyError(
                error.strerror or str(error), path=error.filename and os.fsdecode(error.filename), hint=hint
            )
        )
        sys.exit(USER_ERROR)
    except Exception:
        console.warn(
            f"{traceback.format_exc()}\nThis is a bug in study, not in your work. Please report it "
            "with the text above."
        )
        sys.exit(BUG)
