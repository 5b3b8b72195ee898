"""An article and a clause as people type them into two cells: 3 and ④, or 제3조 4항."""

import re
import unicodedata
from dataclasses import dataclass
from string import ascii_lowercase

from ethics.parsing.markers import LETTERS
from ethics.parsing.names import standard_part

_HEADING = re.compile(r"(?<=[조항\d])\s*\(([^)]{2,})\)")
_ARTICLE = re.compile(r"(.*?)제?\s*(\d{1,4})\s*([장조])(?:\s*의\s*(\d+))?(.*)")
_STEP = re.compile(rf"(?<![가-힣])([{LETTERS}])(?:목|\b)|(\d+)")


@dataclass(frozen=True)
class Place:
    article: str
    clause: str
    heading: str
    suffix: str  # empty when there is no number to make an id of


def read_place(article: str, clause: str) -> Place:
    article, clause = (_plain(cell) for cell in (article, clause))
    headings = _HEADING.findall(f"{article} {clause}")
    article, clause = (_HEADING.sub("", cell).strip() for cell in (article, clause))
    if number := re.fullmatch(r"(\d+)(?:\.0?)?", article):
        article = f"제{number[1]}조"
    article = re.sub(r"^제?\s*\d+\s*장\s*(?=제\s*\d+\s*조)", "", article)
    if found := _ARTICLE.fullmatch(article):
        part, digits, unit, branch, rest = found.groups()
        article = f"{part.strip()} 제{digits}{unit}{f'의{branch}' if branch else ''}".strip()
        ids = [standard_part(part), f"{digits}-{branch}" if branch else digits]
        if re.match(r"\s*제?\s*\d", rest):
            clause = f"{rest} {clause}"
        elif rest.strip():
            headings.insert(0, rest.strip())
    else:
        ids = [standard_part(article)]
    steps = _STEP.findall(clause)
    ids += [ascii_lowercase[LETTERS.index(letter)] if letter else n for letter, n in steps]
    if not re.search("[항호목]|해설", clause) and steps:
        units = iter("항호")
        clause = " ".join(f"{a}목" if a else f"{n}{next(units, '호')}" for a, n in steps)
    ids += ["note"] if "해설" in clause else []
    clause = re.sub(r"제\s*(?=\d)", "", clause).strip()
    return Place(article, clause, headings[-1] if headings else "", "_".join(filter(None, ids)))


def join_levels(clause: str, item: str, subitem: str) -> str:
    """One clause from a table that gives 항, 호 and 목 a column each."""
    if not (item or subitem):
        return clause
    levels = zip(map(_plain, (clause, item, subitem)), "항호목", strict=True)
    return " ".join(text.strip("().").removesuffix(unit) + unit for text, unit in levels if text)


def _plain(cell: str) -> str:
    spaced = re.sub("([①-⑳㉮-㉻])", r" \1", cell)  # NFKC makes ④ a digit, and ㉮ 가.
    text = " ".join(unicodedata.normalize("NFKC", spaced).split())
    return "" if text in ("-", "0") else re.sub(r"^(\d+)\.0$", r"\1", text)
