from study.cli import console, options
from study.cli.app import command
from study.commands.listing import list_solutions
from study.messages import translatable
from study.reporting import envelope, terminal
from study.reporting.omissions import left_out


@command("list", translatable("Show what was found, and run nothing."), "study list submissions/member-a")
def run(
    paths: options.Paths = None,
    prs: options.Pulls = None,
    gh: options.FromGh = False,
    output_format: options.FormatOption = options.Format.TEXT,
) -> None:
    workspace = options.open_workspace(paths or ())
    listed = list_solutions(workspace, paths or (), options.pulls_from(workspace, prs, from_gh=gh))
    console.warn(*listed.warnings, *left_out(listed.unplaced))
    if output_format is options.Format.JSON:
        console.emit(envelope.to_json(listed))
    else:
        console.say(terminal.list_text(listed, workspace.settings.locale))
