import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study import files
from study.errors import StudyError
from tests.helpers import posix_only


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["x = 1 # 돌 게임\nprint(x)\n", "print(int(input()) % 2)\n"])
def test_every_editors_encoding_reads_the_same(encoding, text):
    assert files.decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp949", "utf-16"])
@pytest.mark.parametrize("text", ["", "홀수\n", "돌", "a → b\n", "(()))(", "#.#\n.#.\n"])
def test_a_short_text_is_not_taken_for_another_encoding(encoding, text):
    assert files.decode(text.encode(encoding)) == text


@given(st.text(st.characters(min_codepoint=32, max_codepoint=126) | st.sampled_from("\n\t")))
def test_ascii_is_read_as_it_is(text):
    assert files.decode(text.encode()) == text


def test_a_byte_order_mark_that_was_pasted_in_goes_too():
    assert files.decode("\ufeffx = 1\n".encode("utf-8-sig")) == "x = 1\n"


def test_a_declared_encoding_does_not_overrule_the_bytes():
    text = "# coding: cp949\n# 돌 게임\n"
    assert files.decode(text.encode()) == text


@pytest.mark.parametrize(
    "comment",
    [
        "café".encode("cp1252"),
        "两数之和".encode("gbk"),
        "累積和".encode("shift_jis"),
        "돌".encode() + b"\xff",
    ],
)
def test_a_comment_in_any_other_encoding_leaves_the_code_whole(comment):
    code = "n = int(input())\nprint(n % 2)\n"
    assert files.decode(b"# " + comment + b"\n" + code.encode()).endswith(f"\n{code}")


@given(st.text() | st.sampled_from(["CON", "nul.txt", "COM1", "what?", "a:b", "end.", ".."]))
def test_names_are_legal_on_windows(text):
    name = files.safe_name(text)
    assert not re.search(r'[<>:"/\\|?*\x00-\x1f]|[. ]$|^$', name)
    assert name.split(".")[0].upper() not in ("CON", "NUL", "COM1")


def test_create_never_overwrites(tmp_path):
    assert files.create(tmp_path / "a", "mine")
    assert not files.create(tmp_path / "a", "theirs")
    assert (tmp_path / "a").read_text() == "mine"


def test_a_full_disk_leaves_the_old_text(tmp_path, monkeypatch):
    (tmp_path / "a").write_text("old")

    def write_half(path, data):
        path.write_text("ne")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(type(tmp_path), "write_bytes", write_half)
    with pytest.raises(OSError, match="No space"):
        files.replace(tmp_path / "a", "new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a": "old"}


def test_an_oversized_file_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(b"x" * (files.TEXT_LIMIT + 1))
    with pytest.raises(StudyError, match="larger than the limit"):
        files.read_text(tmp_path / "big")


@posix_only
def test_a_link_out_of_the_workspace_is_not_followed(group, tmp_path):
    (tmp_path / "secret.py").write_text("print('secret')")
    (group.root / "submissions/member-a/double").mkdir(parents=True)
    (group.root / "submissions/member-a/double/solution.py").symlink_to(tmp_path / "secret.py")
    shown = group.study("check", status=3).stdout
    assert "leaves the workspace" in shown
    assert "secret" not in shown


@pytest.mark.parametrize("text", ["°", "∞", "→", "┌┐\n└┘"])
def test_a_few_symbols_in_utf8_are_not_taken_for_another_encoding(text):
    assert files.decode(text.encode()) == text
    assert files.guessed_encoding(text.encode()) is None
