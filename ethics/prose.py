"""The check on free text: it may quote and cite only what it was given.

Matching is exact. One changed word can turn an admission into a denial.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.quotations import find_quotations
from ethics.citations import ProvisionSpec, code_names

# Marks that aren't used for speech in articles, but that a reader could still take for it.
_OTHER_MARKS = re.compile(r"《.*?》|〈.*?〉|【.*?】|‹.*?›|″.*?″|`.*?`")
# A left-over mark means a quotation that couldn't be checked. ' and ’ may be apostrophes.
_STRAY_MARK = re.compile(
    r"""[“”„‟"＂＇‘「」『』｢｣«»‹›《》〈〉【】〝〞″]|(?<![A-Za-z0-9])['’](?!\d)"""
)
_CODE_LIKE = re.compile(
    r"[가-힣]*(?:강령|요강|준칙|헌장)|[가-힣]{2,}규정|[가-힣]{3,}(?<![방기화어수불위문용])법"
)
_PROVISION_ID = re.compile(r"[a-z]+(?:_[a-z0-9]+)+", re.IGNORECASE)
_REFERENCE = re.compile(
    r"""(?P<before>[가-힣]*?) \s* (?P<reference>
        (?: 제(?=\d) | (?<![가-힣])제\s+ ) \d+ \s* [조장항호·,~]
      | (?P<bare>\d+\s*조) (?!\s*(?:\d+(?![\d항호])|원(?!칙)|달러|엔|위안|유로|가량|규모))
      | \d+항 | [①-⑳㉮-㉻] | (?<![가-힣])[가나다라마바사아자차카타파하]목 )""",
    re.VERBOSE,
)
# 법 also ends everyday words, such as 방법 and 불법.
_ACT = r"(?:[가-힣]+(?<![방기화어수불위문용편탈적합해])법|신문법|법률|같은\ 법)(?:\ ?시행령)?"
_STATUTE = re.compile(
    rf"""(?: [「『‘] (?:[가-힣·ㆍ\ ]+\ 관한\ |[가-힣]+\ (?=보호법|기본법|특별법))? {_ACT} [」』’]
           | {_ACT} )
         (?: (?:의|상)? (?:\s*(?:[,·와과]|및)?\s* (?:제\s?)?\d+[조항호](?:의\s?\d+)? [①-⑳]?)+ )?""",
    re.VERBOSE,
)


class NotCited(BadInput):
    """The text names a law, a code or a provision that it wasn't given."""

    def __init__(self, name: str) -> None:
        message = _("The text names “%(name)s”, which the report doesn't cite.")
        super().__init__(message % {"name": name})
        self.name = name


def without_statutes(note: str) -> str:
    """A correction's note without the statutes that it names, which no document has to cite."""
    quotations = quoted_spans(note)

    def blank(match: re.Match[str]) -> str:
        is_quoted = any(start < match.start() < end for start, end in quotations)
        is_code = re.search("강령|요강|준칙|헌장", match[0])
        return match[0] if is_quoted or is_code else " "

    return _STATUTE.sub(blank, note)


def check_prose(text: str, *, sources: Sequence[str], provisions: Sequence[ProvisionSpec]) -> None:
    """Raise BadInput if the text quotes words, or names a provision, that it wasn't given."""
    own_words = check_quotations(text, sources=sources, provisions=provisions)
    article = _squeeze(" ".join(sources))
    _check_names(own_words, article, provisions)
    _check_numbers(_without_citations(own_words, provisions), article)


def check_quotations(
    text: str, *, sources: Sequence[str], provisions: Sequence[ProvisionSpec]
) -> str:
    """Like `without_quotations`, for a text that may also quote the provisions that it cites."""
    for provision in provisions:
        text = text.replace(provision.label, " ")
    # A gist is our paraphrase: in quotation marks it would pass for the code's own words.
    quotable = [*sources, *(p.text for p in provisions if p.verbatim)]
    quotable += [name for p in provisions for name in (p.code, p.heading)]
    return without_quotations(text, quotable)


def quoted_spans(text: str) -> list[tuple[int, int]]:
    """Whatever stands in marks of any kind, with the marks."""
    spans = [(q.start, q.end) for q in find_quotations(text)]
    return spans + [match.span() for match in _OTHER_MARKS.finditer(text)]


def without_quotations(text: str, quotable: Sequence[str]) -> str:
    """The writer's own words. Raises BadInput if a quotation stands in none of the given texts."""
    rest = list(text)
    for start, end in quoted_spans(text):
        words = text[start + 1 : end - 1]
        if not any(words in source for source in quotable):
            raise BadInput(
                _("“%(words)s” is in quotation marks, but it isn't the article's exact wording.")
                % {"words": words}
            )
        rest[start:end] = " " * (end - start)
    own_words = "".join(rest)
    if _STRAY_MARK.search(own_words):
        raise BadInput(_("A quotation mark has no partner, so the quotation can't be checked."))
    return own_words


def _check_names(text: str, article: str, provisions: Sequence[ProvisionSpec]) -> None:
    labels = _squeeze("|".join(p.label for p in provisions))
    squeezed = _squeeze(text)
    for provision in provisions:
        squeezed = squeezed.replace(_squeeze(provision.code), "|")
    named = [name for name in code_names() if _squeeze(name) in squeezed]
    named += [n for n in _CODE_LIKE.findall(text) if n not in labels and n not in article]
    ids = {p.id for p in provisions}
    named += [key for key in _PROVISION_ID.findall(text) if key not in ids and key not in article]
    if named:
        raise NotCited(named[0])


def _without_citations(text: str, provisions: Sequence[ProvisionSpec]) -> str:
    """Remove the true ways of naming a cited provision. Any number that is left is suspect."""
    # With several codes in play, a number means nothing unless its code stands before it.
    code_is_optional = "?" if len({p.code for p in provisions}) == 1 else ""
    with_clause, without = [], []
    for p in provisions:
        place = rf"(?:{re.escape(p.code)}(?:의|은|는)?\s*){code_is_optional}{_number(p.article)}"
        without.append(rf"{place}(?!의\s*\d)")
        if p.clause:
            with_clause.append(rf"{place}\s*{_number(p.clause)}")
    for pattern in with_clause + without:
        text = re.sub(pattern, " ", text)
    return text


def _number(label: str) -> str:
    """A pattern for the spellings of an article or clause: 4항, 제4항 and ④."""
    match = re.fullmatch(r"제?(\d+)([조장항호])", label)
    if match is None:
        return re.escape(label)
    number, unit = int(match[1]), match[2]
    circled = f"|{chr(ord('①') + number - 1)}" if unit == "항" and 1 <= number <= 20 else ""
    return rf"(?:(?<![\d·,~])제?{number}{unit}{circled})"


def _check_numbers(text: str, article: str) -> None:
    for match in _REFERENCE.finditer(text):
        in_article = _squeeze(match["reference"]) in article
        if match["bare"] and in_article and not _CODE_LIKE.search(match["before"]):
            continue  # 3조 is also a sum of money
        if match["before"].endswith("법") and _squeeze(match[0]) in article:
            continue  # a statute that the article itself names
        raise NotCited(match["reference"])


@lru_cache(maxsize=64)  # the same article and code names, for sentence after sentence
def _squeeze(text: str) -> str:
    return "".join(text.split())
