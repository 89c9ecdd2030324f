from pathlib import Path
from typing import Annotated

import typer

from study.cli import console, options
from study.cli.app import command
from study.commands.pulls import save_pulls
from study.messages import msg, translatable

File = Annotated[Path, typer.Argument(metavar="FILE", help=translatable("Where to save them, for --prs."))]


@command(
    "pulls", translatable("Save the pull requests from gh, with their comments."), "study pulls prs.json"
)
def run(file: File) -> None:
    console.warn(*save_pulls(options.open_workspace(), file))
    console.say(msg("Wrote {path}", path=file))
