"""The file that a member starts from: making it, and knowing it again."""

from study.errors import StudyError
from study.languages.prepare import FUNCTION_LANGUAGES
from study.languages.signature import spell
from study.languages.table import Language
from study.model import Solution, Tie
from study.reporting.pages import Pages
from study.workspace import links
from study.workspace.root import Workspace


def starter(pages: Pages, workspace: Workspace, tie: Tie, language: Language) -> str:
    signature = workspace.problems[tie.problem].signature
    if not signature:
        template = f"starters/program{language.extensions[0]}"
        return pages.render(template) if pages.has(template) else ""
    if language.id not in FUNCTION_LANGUAGES:
        raise StudyError(
            f"study cannot call a {language.name} function",
            hint=f"Use --language with: {', '.join(FUNCTION_LANGUAGES)}.",
        )
    spelling = "typescript" if language.id == "javascript" else language.id
    names = (
        ["n"]
        if signature.params == ("int",)
        else [f"arg{number + 1}" for number in range(len(signature.params))]
    )
    return pages.render(
        f"starters/function{language.extensions[0]}",
        name=signature.name,
        parameters=[
            (name, spell(kind, spelling)) for name, kind in zip(names, signature.params, strict=True)
        ],
        returns=spell(signature.returns, spelling),
        in_class=links.site_of(tie.problem) == "leetcode",
    )


def is_untouched(pages: Pages, workspace: Workspace, solution: Solution) -> bool:
    if not solution.tie or solution.unreadable:
        return False
    if workspace.problems[solution.tie.problem].signature and solution.language not in FUNCTION_LANGUAGES:
        return False
    blank = starter(pages, workspace, solution.tie, workspace.languages[solution.language])
    return solution.code.split() in ([], blank.split())
