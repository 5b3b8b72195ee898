"""The gate that every word of Claude's passes on its way into a report."""

import re
import unicodedata
from collections.abc import Sequence

from crcheck.claude.prompts import unescape
from crcheck.errors import BadInput
from crcheck.korean.private_names import possible_names
from criteria.specs import ProvisionSpec
from ethics.prose import check_prose
from reports.audits.drafting.engines.base import Case
from reports.audits.grounding import ungrounded
from reports.audits.headlines import repeats

_HANGUL = re.compile("[가-힣]")
_LONGEST = 1000  # far beyond what any instruction allows


def checked(case: Case, text: str, provisions: Sequence[ProvisionSpec] = ()) -> str:
    """The text on one line, or "" if it is unreadable or invents anything."""
    sources = [case.article.title, case.article.body, case.outlet]
    for hit in case.screening.hits:
        sources.append(hit.explanation)  # what a check worked out, such as a share of copied text
        if hit.against:
            sources += [hit.against.article.outlet, hit.against.passage]
    sources += [f"{provision.label} {provision.heading}" for provision in provisions]
    return _checked(case, text, provisions, sources)


def checked_charge(case: Case, text: str) -> str:
    """It may become our headline."""
    return _nameless(case, checked(case, text)).rstrip(".")


def checked_front_page(case: Case, text: str) -> str:
    """What travels in link previews spreads neither the audited headline nor a private name."""
    text = _nameless(case, checked(case, text))
    return "" if repeats(text, case.article.title) else text


def checked_rewrite(case: Case, text: str) -> str:
    """A better headline has the body's facts alone: the old headline's may be the fault."""
    body = [case.article.body or case.article.title]
    text = _nameless(case, _checked(case, text, (), body, is_news=True))
    return "" if not text or text == case.article.title or case.would_fault(text) else text


def _nameless(case: Case, text: str) -> str:
    names = possible_names(case.article.title, case.article.body)
    return "" if any(name in text for name in names) else text


def _checked(
    case: Case,
    text: str,
    provisions: Sequence[ProvisionSpec],
    sources: Sequence[str],
    *,
    is_news: bool = False,
) -> str:
    text = unicodedata.normalize("NFC", " ".join(unescape(text).split()))
    if not _HANGUL.search(text) or not text.isprintable() or len(text) > _LONGEST:
        return ""
    try:
        check_prose(text, sources=[case.article.title, case.article.body], provisions=provisions)
    except BadInput:
        return ""
    return "" if any(ungrounded(text, sources, is_news=is_news)) else text
