import typer

from study.cache import Cache
from study.cli import console

app = typer.Typer(help="Manage the kept results.\n\nExample: study cache clear", no_args_is_help=True)


@app.command()
def clear() -> None:
    """Forget every kept result.

    \b
    Example: study cache clear
    """
    Cache().clear()
    console.say(f"Cleared {Cache().folder}")
