"""What a query finds, and the terms by which an index narrows the search.

A word of a query loses its particle, and matches where its letters stand in a row, however they
are spaced: 도서관을 finds 시립도서관, and 호우특보 finds 호우 특보. Across a space it can't take
a single syllable from a longer word, or 가상 would find 물가 상승. Latin words and numbers match
whole.

A text is indexed under its pairs of syllables, without analysing it. Only queries are analysed.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from crcheck.korean.morphemes import analyse
from crcheck.korean.text import normalise

MAX_QUERY = 200
MAX_WORDS = 10
MAX_UNITS = 40  # a longer word is known by its beginning
_LONGEST_STRETCH = 10

# Patterns are run by Python and by PostgreSQL, so they keep to what both read alike.
_SYLLABLE = "[가-힣一-鿿]"
# Any other mark ends a row of letters: a full stop, a comma, a line's end, a mask.
_GAP = "[-\t ·ㆍ‧'\"‘’“”]"
_NUMBER = r"\d+(?:,\d{3}(?!\d))*(?:[-.]\d+){0,5}"  # 1,500 and 3.1 and 1-7-3
_WHOLE = rf"{_NUMBER}|[^\W\d_가-힣一-鿿]+"
_UNIT = f"{_SYLLABLE}|{_WHOLE}"

_ANY_PARTICLE = "들|의|에|에서|에게|도|만|부터|까지|보다|처럼|인|입니다"
_AFTER_VOWEL = "는|가|를|와|로|라고|라는|다|였다"
_AFTER_CONSONANT = "은|이|을|과|으로|이라고|이라는|이다|이었다"
_SECOND_PARTICLE = "은|는|이|을|의|도|만|서|에게"
_AFTER_AMOUNT = "가량|쯤|씩|어치|짜리|대"

# 제3조 제4항 is cited as 제3조 4항 too, and 4항 finds both.
_BEFORE_CLAUSE = re.compile(r"(?<![가-힣])제(?=\d+항)|(?<=\d[조항]) ?제(?=\d+[항호])")
_LARGE_NUMBER = re.compile(r"\d[십백천만억조]+$")
_WORD_ENDING = re.compile(r"\W+$")
# Without context, 고가 and 성과 can pass for one syllable and a particle.
_SHORT_NOUN = re.compile(r"[가-힣][가과와도의만로]")
_NOMINAL = ("NN", "NP", "NR", "SL", "SH", "SN", "XSN", "XR", "W_SERIAL")
_TRAILING = ("VCP", "XSV", "XSA", "SSC", "SSO")  # 난민이다, 횡령했다, “충격”을


@dataclass(frozen=True)
class Word:
    """One word of a query."""

    pattern: str  # finds it in a folded text
    terms: tuple[tuple[str, ...], ...]  # such a text has at least one term of each group
    is_settled_by_terms: bool  # otherwise they could stand apart, and the pattern must be run
    stretch: str = ""  # but not on a text with this among its `stretches`


def fold(text: str) -> str:
    # ㆍ is typed for a middle dot, but counts as a letter.
    return unicodedata.normalize("NFKC", normalise(text).replace("ㆍ", "·")).casefold()


def text_terms(folded: str) -> set[str]:
    terms = set(re.findall(f"(?=({_SYLLABLE}{{2}}))", folded))
    terms.update(map("-".join, re.findall(f"({_SYLLABLE}){_GAP}+(?=({_SYLLABLE}))", folded)))
    terms.update(word[0] for word in set(re.findall(f"{_SYLLABLE}+", folded)) if _is_short(word))
    # 김 씨는 holds 김씨.
    after_short = re.findall(f"(?<!{_SYLLABLE})({_SYLLABLE}){_GAP}+(?=({_SYLLABLE}+))", folded)
    terms.update(first + word[0] for first, word in after_short if _is_short(word))
    for whole in set(re.findall(_WHOLE, folded)):
        # 1-7 finds 1-7-3.
        terms.update(map(_whole_term, accumulate(re.split("(?=[-.])", whole))))
    return terms


def stretches(folded: str) -> set[str]:
    """More terms: what stands unspaced. They spare reading every text that has a common word."""
    found = set()
    for word in set(re.findall(f"(?:{_UNIT})+", folded)):
        units = [*map(_whole_term, re.findall(_UNIT, word))]
        for start in range(len(units) - 1):
            found.update([*accumulate(units[start : start + _LONGEST_STRETCH])][1:])
    return found


def typed_words(query: str) -> list[str]:
    return _BEFORE_CLAUSE.sub(" ", normalise(query)).split()[:MAX_WORDS]


def query_words(query: str) -> list[Word]:
    """Punctuation asks for nothing, and a repeated word is asked for once."""
    rows: list[tuple[list[str], str]] = []
    for units, dropped in (row for typed in typed_words(query) for row in _rows(typed)):
        if units == ["원"] and rows and _LARGE_NUMBER.search("".join(rows[-1][0])):
            rows[-1] = [*rows[-1][0], *units], dropped  # 1억 원 is one amount
        else:
            rows.append((units, dropped))
    words = []
    for at, (units, dropped) in enumerate(rows):
        if len(units) > 1 or not is_syllable(units[0]):
            terms = tuple(_groups(units))
            words.append(Word(_pattern(units), terms, _is_one_term(units), _stretch(units)))
            continue
        before = rows[at - 1][0][-1] if at else ""
        after = rows[at + 1][0][0] if rows[at + 1 :] else ""
        words.append(_one_syllable(units[0], before, after, dropped))
    return list(dict.fromkeys(words))[: 2 * MAX_WORDS]


def holds(folded: str, words: Sequence[Word]) -> bool:
    return all(re.search(word.pattern, folded) for word in words)


def is_syllable(unit: str) -> bool:
    return bool(re.fullmatch(_SYLLABLE, unit))


def _rows(typed: str) -> Iterator[tuple[list[str], str]]:
    """Each row of letters, with the first letter of the particle that the word lost."""
    word = _WORD_ENDING.sub("", fold(typed)[: 5 * MAX_UNITS])
    stem = _stem(word)
    for row in re.findall(f"(?:{_UNIT})(?:{_GAP}*(?:{_UNIT}))*", stem):
        yield re.findall(_UNIT, row)[:MAX_UNITS], word[len(stem) :][:1]


def _stem(word: str) -> str:
    """A beginning of the word, so a wrong analysis can widen a search but never lose the word."""
    if len(word) < 2 or not is_syllable(word[-1]) or _SHORT_NOUN.fullmatch(word):
        return word
    morphemes = list(analyse(word))
    while morphemes and (
        morphemes[-1].is_grammar
        or morphemes[-1].tag in _TRAILING
        or morphemes[-1][:2] == ("들", "XSN")
    ):
        morphemes.pop()
    if not morphemes or not morphemes[-1].tag.startswith(_NOMINAL):
        return word
    return word[: morphemes[-1].end]


def _one_syllable(syllable: str, before: str, *after: str) -> Word:
    """Nearly every text has it somewhere, so it must be a word, or adjoin a neighbour as typed."""
    pairs = [before + syllable] * is_syllable(before)
    pairs += [syllable + letter for letter in after if is_syllable(letter)]
    alone = f"{syllable}{_starts_word(syllable)}{_ends_word(syllable)}"
    return Word("|".join([alone, *pairs]), ((syllable, *pairs),), True)


def _is_one_term(units: list[str]) -> bool:
    return len(units) == 1 or (len(units) == 2 and all(map(is_syllable, units)))


def _groups(units: list[str]) -> Iterator[tuple[str, ...]]:
    for are_syllables, run in groupby(units, is_syllable):
        if not are_syllables:
            yield from ((_whole_term(unit),) for unit in run)
        elif _is_one_term(units):
            yield ("".join(run),)
        else:
            yield from ((first + second, f"{first}-{second}") for first, second in pairwise(run))


def _stretch(units: list[str]) -> str:
    """Nothing where joining makes another word, as 3·1절 would become 31절."""
    is_same = re.findall(_UNIT, "".join(units)) == units
    return "".join(map(_whole_term, units)) if is_same else ""


def _whole_term(unit: str) -> str:
    # SQLite's index would split a term at either mark.
    return unit.replace(",", "").replace(".", "·")[:MAX_UNITS]


def _pattern(units: list[str]) -> str:
    """It begins with a plain letter, which lets a search skip to it."""
    pattern = _spelling(units[0])
    for at, unit in enumerate(units[1:], 1):
        starts = _starts_word(units[0]) if at == 1 and is_syllable(units[0]) else ""
        ends = _ends_word(unit) if at == len(units) - 1 and is_syllable(unit) else ""
        if ends and units[0][0].isdecimal():
            ends = f"(?:{_AFTER_AMOUNT}|{ends})"
        if starts or ends:
            pattern += f"(?:{_spelling(unit)}|{starts}{_GAP}+{_spelling(unit)}{ends})"
        else:
            pattern += f"{_GAP}*{_spelling(unit)}"
    return pattern


def _spelling(unit: str) -> str:
    if is_syllable(unit):
        return unit
    if not unit[0].isdecimal():
        return f"{unit}(?<![a-z]{unit})(?![a-z])"
    first, rest = unit[0], unit[1:].replace(",", "")
    digits = re.split("[-.]", rest)[0]
    thousands = re.sub(r"(?=(?:\d{3})+$)", ",?", digits)
    # Not the end of a longer number: 500 isn't in 1,500.
    marks = "[-.,]" if len(digits) % 3 == 2 else "[-.]"
    starts = f"(?<![0-9]{first})(?<![0-9]{marks}{first})"
    return f"{first}{starts}{thousands}{re.escape(rest[len(digits) :])}(?![0-9]|,[0-9]{{3}})"


def _starts_word(syllable: str) -> str:
    return f"(?<!{_SYLLABLE}{syllable})"


def _ends_word(syllable: str) -> str:
    """Nothing follows but particles that suit its last sound: 국이 is 국, and 국가 isn't."""
    if syllable < "가":  # a Chinese character, whose sound we don't know
        forms = f"{_AFTER_VOWEL}|{_AFTER_CONSONANT}"
    else:
        last_sound = (ord(syllable) - ord("가")) % 28
        forms = {0: _AFTER_VOWEL, 8: f"{_AFTER_CONSONANT}|로"}.get(last_sound, _AFTER_CONSONANT)
    return f"(?:(?:{_ANY_PARTICLE}|{forms})(?:{_SECOND_PARTICLE})?)?(?!{_SYLLABLE})"


def _is_short(word: str) -> bool:
    """Whether it is one syllable, with or without particles."""
    return bool(re.match(_ends_word(word[0]), word[1:]))
