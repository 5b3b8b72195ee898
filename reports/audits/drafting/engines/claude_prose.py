"""The gate that every word of Claude's passes on its way into a report."""

import re
import unicodedata
from collections.abc import Sequence

from crcheck.claude.prompts import unescape
from crcheck.errors import BadInput
from criteria.specs import ProvisionSpec
from reports.audits.drafting.engines.base import Case
from reports.audits.grounding import check_facts
from reports.publishing.prose import check_prose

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


def checked_rewrite(case: Case, text: str) -> str:
    """A better headline has the body's facts alone: the old headline's may be the fault."""
    text = _checked(case, text, (), [case.article.body or case.article.title])
    return "" if text == case.article.title else text


def _checked(
    case: Case, text: str, provisions: Sequence[ProvisionSpec], sources: Sequence[str]
) -> str:
    text = unicodedata.normalize("NFC", " ".join(unescape(text).split()))
    if not _HANGUL.search(text) or not text.isprintable() or len(text) > _LONGEST:
        return ""
    try:
        check_prose(text, sources=[case.article.title, case.article.body], provisions=provisions)
        check_facts(text, sources)
    except BadInput:
        return ""
    return text
