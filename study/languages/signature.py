"""A function-style problem's signature, and how each language spells its types."""

import contextlib
import json
import re
from dataclasses import dataclass

from study.errors import StudyError

_BASES = ("int", "long", "float", "bool", "char", "string", "ListNode", "TreeNode", "void")
_TYPE = re.compile(rf"({'|'.join(_BASES[:-1])})(\[\]){{0,4}}")
_LABEL = re.compile(r"[\s,]*(?:\w+ *[:=]\s*)*")
TYPE_HINT = "Use int, long, float, bool, char, string, ListNode or TreeNode, with [] for an array."

_SPELLINGS = {
    "python": "int,int,float,bool,str,str,ListNode | None,TreeNode | None,None",
    "java": "int,long,double,boolean,char,String,ListNode,TreeNode,void",
    "kotlin": "Int,Long,Double,Boolean,Char,String,ListNode?,TreeNode?,Unit",
    "cpp": "int,long long,double,bool,char,std::string,ListNode*,TreeNode*,void",
    "typescript": "number,number,number,boolean,string,string,ListNode | null,TreeNode | null,void",
}
_ARRAYS = {"python": "list[{}]", "java": "{}[]", "kotlin": "Array<{}>", "cpp": "std::vector<{}>"}


@dataclass(frozen=True)
class Signature:
    name: str
    params: tuple[str, ...]
    returns: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z_]\w*", self.name, re.ASCII):
            raise StudyError(f"{self.name!r} cannot name a function", hint="Use letters, digits and _.")
        has_result = self.returns != "void" or not self.params
        for kind in (*self.params, *[self.returns] * has_result):
            if not _TYPE.fullmatch(kind):
                raise StudyError(f"{kind!r} is not a type that can be used here", hint=TYPE_HINT)

    @classmethod
    def parse(cls, text: str) -> "Signature":
        """Reads `twoSum(int[], int) -> int[]`, or `int[] twoSum(int[] nums, int target)`."""
        found = re.fullmatch(r"(?:(\S+) +)?(\w+) *\(([^()]*)\) *(?:(?:->|:) *(\S+))?", text.strip())
        if not found or not (found[1] or found[4]):
            raise StudyError(
                f"cannot read the signature {text!r}", hint='Write "twoSum(int[], int) -> int[]".'
            )
        params = [param.rpartition(":")[2].split() for param in found[3].split(",")]
        return cls(found[2], tuple(words[0] for words in params if words), found[1] or found[4])

    @property
    def result(self) -> str:
        return self.params[0] if self.returns == "void" else self.returns


def spell(kind: str, language: str) -> str:
    if not kind.endswith("[]"):
        return _SPELLINGS[language].split(",")[_BASES.index(kind)]
    element = spell(kind[:-2], language)
    if language == "kotlin" and kind[:-2] in _BASES[:5]:
        return f"{element}Array"
    return _ARRAYS.get(language, "Array<{}>" if "|" in element else "{}[]").format(element)


def as_json_lines(text: str, count: int) -> str:
    """A function's arguments or result as a site shows them (`nums = [1, 2], k = 3`), one value a line."""
    values, position = [], 0
    with contextlib.suppress(ValueError, RecursionError):
        while (label := _LABEL.match(text, position)) and label.end() < len(text):
            _, position = json.JSONDecoder().raw_decode(text, label.end())
            values.append(text[label.end() : position].replace("\n", " "))
        if len(values) == count:
            return "".join(f"{value}\n" for value in values)
    raise StudyError(
        f"the sample {text.strip()[:60]!r} is not {count} JSON value(s), so no test was added",
        hint='Give one a line, such as 3, "text" or [1, 2].',
    )
