import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from study.model import Checked, Failure, Judgement, Result, Solution, Verdict, Writeup
from study.reporting import escaping, github, terminal
from study.reporting.phrases import phrases
from study.reporting.pull_request import with_code_inlined

PIECES = [
    "<b>",
    "@someone",
    "|",
    "`",
    "```",
    "\n",
    "\r",
    "::error::",
    "##[error]",
    "\x1b[2J",
    "[a](b)",
    "![",
    "*",
    "_",
    "\\",
    "&lt;",
    "# ",
    "a",
    " ",
    "    ",
    "%0A",
    "> ",
]
HOSTILE = st.lists(st.sampled_from(PIECES)).map("".join)
render = MarkdownIt("commonmark").enable("table").render


def failing(text, count=1):
    failure = Failure(text, 1, text, text, text, text)
    return Checked(
        (
            Result(
                Solution(text or "a", "python", text), Judgement(Verdict.WRONG_ANSWER, 0, 1, failure=failure)
            ),
        )
        * count
    )


@given(HOSTILE)
def test_a_table_cell_shows_exactly_its_text(text):
    page = render(f"| a |\n|---|\n| {escaping.escape(text)} |")
    (cell,) = re.findall(r"<td>(.*)</td>", page)
    assert "<" not in cell
    assert "@someone" not in re.sub(r"[^\W_]@", "", cell)
    assert html.unescape(cell).replace("\u2060", "") == escaping.printable(text).replace("\n", " ").strip()


@given(HOSTILE)
def test_code_cannot_leave_its_fence_or_span(text):
    assert render(escaping.fence(text) + "\n\nafter").endswith("</code></pre>\n<p>after</p>\n")
    assert re.fullmatch(r"<p><code>[^<]*</code></p>\n", render(escaping.code(text)))


@given(HOSTILE)
def test_a_writeup_in_a_body_has_no_html_or_mention(text):
    page = render(with_code_inlined(Writeup("a.md", text=text.replace("\r", "")), []))
    assert "<b>" not in page
    assert not re.search(r"(?<![^\W_])(?<!/)@someone", re.sub(r"(?s)<code.*?</code>", "", page))


@given(HOSTILE)
def test_nothing_acts_as_an_escape_or_a_workflow_command(text):
    log = terminal.unstyled(terminal.check_text(failing(text), "en"))
    assert not re.search(r"\x1b|\r|##\[|^\s*::", log, re.MULTILINE)
    (annotation,) = github.annotations(failing(text), "en")
    assert re.fullmatch(r"::error file=[^:,\n\r]*,line=1,title=wrong-answer::[^\n\r]*", annotation)


def test_a_script_address_is_not_linked():
    assert escaping.link("x", "javascript:alert(1)") == "x"


def test_annotations_keep_to_ten_and_say_so():
    lines = list(github.annotations(failing("x", 13), "en"))
    assert (len(lines), lines[-1][:25]) == (11, "::notice::3 more errors a")


@pytest.mark.parametrize("body", ["줄\n" * 500, escaping.fence("코드\n" * 500)])
def test_shortening_is_visible_and_within_the_limit(body):
    short = github.shortened(body, 400, "en")
    assert 300 < len(short.encode()) <= 400
    assert "<blockquote>\n<p>Shortened" in render(short)


def test_both_locales_have_the_same_phrases():
    def fields(locale):
        return {key: set(re.findall(r"{\w+}", text)) for key, text in phrases(locale).items()}

    assert fields("ko") == fields("en")


def test_emphasis_does_not_hide_a_mention():
    assert "@someone" not in render(escaping.prose("_@someone_", keep_markup=True))
