"""The words with which a list sets problems apart: as optional, or as not assigned at all."""

import re

_OPTIONAL_WORD = r"(?:선택|도전|자율|추가|보너스|optional|bonus|extra|challenge)"
# Not as a title's word, as in `선택 정렬`.
_OPTIONAL = re.compile(
    rf"{_OPTIONAL_WORD} ?(?:문제|과제|사항|problems?)(?!\w)|\boptional\b"
    rf"|(?:^|[(\[:–]|\s-)[\W_]*{_OPTIONAL_WORD} ?\d?\s*(?:$|[)\]:])",
    re.IGNORECASE,
)
_OPTIONAL_FROM_HERE = re.compile(
    rf"[\W_]*{_OPTIONAL_WORD}(?: ?문제| ?과제| problems?)?\s*[)\]:]", re.IGNORECASE
)
_REQUIRED = re.compile(r"[\W_]*(?:필수|공통|required)", re.IGNORECASE)
_ASIDE = re.compile(
    r"^\W*(?:비고|예시|ex\)|e\.g\.|(?:비슷한|유사|관련) ?문제|see also|references?\b|notes?\b|rules?\b)"
    r"|^[^\[]*(?:참고|예고|다음 ?주|next week|컨벤션|convention|(?:커밋|파일|폴더).{0,12}규칙)",
    re.IGNORECASE,
)


def marks_optional(words: str) -> bool:
    return bool(_OPTIONAL.search(words))


def opens_optional(words: str) -> bool:
    """As `선택:` does, for all that follows it on its line."""
    return bool(_OPTIONAL_FROM_HERE.match(words))


def opens_required(words: str) -> bool:
    return bool(_REQUIRED.match(words))


def marks_an_aside(text: str) -> bool:
    return bool(_ASIDE.search(text))
