"""Amounts of time in words and fractions, rewritten in digits: `열두 시간`, `1½ hours`, `1시간 30`."""

import re
import unicodedata

_KOREAN = "한 두 세 네 다섯 여섯 일곱 여덟 아홉 열 열한 열두"
_ENGLISH = "one two three four five six seven eight nine ten eleven twelve"
_COUNTS = {word: number for words in (_KOREAN, _ENGLISH) for number, word in enumerate(words.split(), 1)}
_SINO_KOREAN = "일이삼사오육칠팔구"
_HOURS_IN_WORDS = re.compile(
    rf"(?<![a-z열물른흔])({'|'.join(sorted(_COUNTS, key=len, reverse=True))})\s*(?=시간|hours?)"
)
_MINUTES_IN_WORDS = re.compile(
    rf"(?<![^\s간])(?P<tens>[{_SINO_KOREAN}])?십(?P<ones>[{_SINO_KOREAN}])?\s*(?=분)"
)
# With its whole part, if that is written. `1/3` alone is more often a date or a score.
_FRACTION = re.compile(r"(?<![\d/])(?:(?P<whole>\d{1,2}) )?(?P<above>[1-3])[/⁄](?P<below>[2-4])\s*(?=h|시간)")
_REWRITES = {
    r"\ban? (?=hour)": "1",
    r"하루": "1일",
    r"이틀": "2일",
    r"사흘": "3일",
    r"일주일": "1주일",
    r"half\s*1(?=hour)|(?<!\w)반\s*(?=시간)": "0.5",
    r"\s*and a half": " 반",
    # `1,500분`, and then `1,5 hours`.
    r"(?<=\d),(?=\d{3}(?!\d))": "",
    r"(?<=\d),(?=\d\d?\s*(?:h|시간))": ".",
    # `1시간 30` and `1h30`.
    r"(\d\s*(?:시간|hours?|hrs?|h)\s*[0-5]?\d)(?=\s*(?:$|[~+(/]|정도|쯤))": r"\1분",
}


def _of_sino_korean(found: re.Match[str]) -> str:
    tens = _SINO_KOREAN.index(found["tens"]) + 1 if found["tens"] else 1
    ones = _SINO_KOREAN.index(found["ones"]) + 1 if found["ones"] else 0
    return f"{tens}{ones}"


def _of_fraction(found: re.Match[str]) -> str:
    return f"{int(found['whole'] or 0) + int(found['above']) / int(found['below']):.3f}"


def in_digits(raw: str) -> str:
    """In lower case. A space keeps `1½` from becoming eleven halves."""
    text = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼½¾⅓⅔])", " ", raw)).lower().strip()
    text = _FRACTION.sub(_of_fraction, text)
    text = _HOURS_IN_WORDS.sub(lambda found: str(_COUNTS[found[1]]), text)
    text = _MINUTES_IN_WORDS.sub(_of_sino_korean, text)
    for pattern, digits in _REWRITES.items():
        text = re.sub(pattern, digits, text)
    return text
