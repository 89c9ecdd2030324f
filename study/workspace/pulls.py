"""Pull requests, as `gh pr list --json` prints them."""

import datetime
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from study.errors import StudyError
from study.files import decode, nfc, with_lf
from study.messages import Message, joined, msg

FIELDS = "number,title,url,author,body,createdAt,state,files,reviews,comments,reviewRequests"
COMMAND = f"gh pr list --state all --limit 1000 --json {FIELDS}"
# study's own additions to what gh prints.
LINE_COMMENTS, REQUESTS_UNREAD = "lineComments", "reviewRequestsUnread"
# gh asks for no more files, reviews or comments of one pull request.
_CAPPED, _CAP = ("files", "reviews", "comments"), 100
_MOST_NAMED = 5
PATH_PREFIX = "pull/"
_MAKE_IT_ANEW = msg("Use --gh in its place, or make it with `study pulls FILE`. PowerShell's `>` garbles it.")
# Those of a Korean or a Western console.
_CONSOLE_CODE_PAGES = ("cp949", "cp437", "cp850", "cp1252")
Json = dict[str, Any]


@dataclass(frozen=True)
class Remark:
    """A review or a comment."""

    login: str
    body: str
    # GitHub drops its request for a review when one is given, and keeps it after a comment.
    is_review: bool = False


@dataclass(frozen=True)
class ChangedFile:
    path: str
    looks_new: bool
    # Known only where gh does not say whether the file is new, so that it may only have grown.
    lines_gained: int | None


@dataclass(frozen=True)
class Pull:
    number: int
    title: str
    url: str
    author: str
    body: str
    opened: datetime.datetime
    state: str
    files: tuple[ChangedFile, ...]
    # Oldest first.
    remarks: tuple[Remark, ...]
    # None where the token may not read them.
    requested_reviewers: tuple[str, ...] | None
    # Whether gh may have left some of its files, reviews or comments out.
    is_cut_short: bool = False

    @property
    def path(self) -> str:
        """What stands for a file's path, for work that lives in the pull request alone."""
        return f"{PATH_PREFIX}{self.number}"

    @property
    def new_files(self) -> list[ChangedFile]:
        return [file for file in self.files if file.looks_new]

    @property
    def is_open(self) -> bool:
        return self.state == "OPEN"

    @property
    def is_merged(self) -> bool:
        return self.state == "MERGED"


def _text(item: Json, key: str) -> str:
    # JSON can spell half of a surrogate pair, which no file can hold.
    return with_lf(str(item.get(key) or "")).encode(errors="replace").decode()


def _list(item: Json, key: str) -> list[Json]:
    return list(item.get(key) or [])


def _login(item: Json) -> str:
    """A deleted account has no author."""
    return _text(item.get("author") or {}, "login")


def _changed_file(file: Json) -> ChangedFile:
    path = nfc(file["path"])
    if kind := file.get("changeType"):
        return ChangedFile(path, kind == "ADDED", None)
    # Editing an old file deletes lines, and moving one adds none.
    looks_new = not file.get("deletions") and file.get("additions") != 0
    return ChangedFile(path, looks_new, int(file["additions"]) if "additions" in file else None)


def _remarks(item: Json) -> tuple[Remark, ...]:
    reviews = _list(item, "reviews")
    remarks = reviews + _list(item, "comments") + _list(item, LINE_COMMENTS)
    remarks.sort(key=lambda remark: str(remark.get("submittedAt") or remark.get("createdAt")))
    sent = [remark for remark in remarks if remark.get("state") != "PENDING"]
    return tuple(Remark(_login(remark), _text(remark, "body"), remark in reviews) for remark in sent)


def _pull(item: Json) -> Pull:
    # A request to a team has no login.
    reviewers = [str(request["login"]) for request in _list(item, "reviewRequests") if "login" in request]
    return Pull(
        number=int(item["number"]),
        title=_text(item, "title"),
        url=_text(item, "url"),
        author=_login(item),
        body=_text(item, "body"),
        opened=datetime.datetime.fromisoformat(item["createdAt"]),
        state=_text(item, "state") or "OPEN",
        files=tuple(_changed_file(file) for file in _list(item, "files")),
        remarks=_remarks(item),
        requested_reviewers=None if item.get(REQUESTS_UNREAD) else tuple(reviewers),
        is_cut_short=any(len(_list(item, key)) >= _CAP for key in _CAPPED),
    )


def _cause(error: Exception) -> Message:
    if isinstance(error, json.JSONDecodeError):
        return msg("it is not valid JSON")
    if isinstance(error, KeyError):
        return msg("the field {field} is missing", field=str(error))
    return msg("a value in it is not of the kind that gh prints")


def _short_texts(pull: Pull) -> list[str]:
    return [pull.title, *(file.path for file in pull.files)]


def _has_lost_letters(text: str) -> bool:
    return bool(re.search(r"(?<![\w?])\?+[ _]\?\?|[/_]\?\?|\N{REPLACEMENT CHARACTER}", text))


def _is_misread_korean(text: str) -> bool:
    """Whether most of it turns into Korean when it is put back into bytes and read as UTF-8."""
    for code_page in _CONSOLE_CODE_PAGES:
        data = text.encode(code_page, errors="ignore")
        syllables = re.findall("[가-힣]", data.decode(errors="ignore"))
        if syllables and 2 * len("".join(syllables).encode()) > sum(not chr(byte).isascii() for byte in data):
            return True
    return False


def _is_garbled(pull: Pull) -> bool:
    return any(not text.isascii() and _is_misread_korean(text) for text in [*_short_texts(pull), pull.body])


def read_pulls(data: bytes, name: str) -> list[Pull]:
    """Oldest first, without those that were closed unmerged."""
    try:
        items = json.loads(decode(data, name))
        if not isinstance(items, list):
            raise TypeError(items)
        pulls = sorted(map(_pull, items), key=lambda pull: pull.opened.timestamp())
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError) as error:
        raise StudyError(
            msg("is not gh's list of pull requests: {cause}", cause=_cause(error)),
            path=name,
            line=getattr(error, "lineno", None),
            hint=_MAKE_IT_ANEW,
        ) from None
    if garbled := next(filter(_is_garbled, pulls), None):
        said = msg(
            "is garbled: the Korean in pull request {number} was read in another encoding",
            number=garbled.number,
        )
        raise StudyError(said, path=name, hint=_MAKE_IT_ANEW)
    return [pull for pull in pulls if pull.state != "CLOSED"]


def doubts_about(pulls: Sequence[Pull]) -> Iterator[StudyError]:
    if numbers := [pull.number for pull in pulls if pull.is_cut_short]:
        said = msg(
            "gh gives at most {cap} files, reviews and comments of a pull request, "
            "so some may be missing from {numbers}"
        )
        yield StudyError(said.filled(cap=_CAP, numbers=joined(numbers)))
    if any(pull.requested_reviewers is None for pull in pulls):
        said = msg("gh may not read a team that was asked for a review, so no reviews are listed as owed")
        yield StudyError(
            said, hint=msg("Run `gh auth refresh --scopes read:org`, or ask people and not a team.")
        )
    if numbers := [pull.number for pull in pulls if any(map(_has_lost_letters, _short_texts(pull)))]:
        said = msg(
            "the list of pull requests may be garbled: there are question marks for letters in {numbers}"
        )
        yield StudyError(said.filled(numbers=joined(numbers[:_MOST_NAMED])), hint=_MAKE_IT_ANEW)
