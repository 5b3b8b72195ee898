"""The title of a check that nobody has named. It asks, since a bare claim would read as ours."""

import re

from reports.claims.planning.claim_parts import shorten
from reports.claims.planning.formats import Claim, Pack

MAX_QUOTED = 70
KEPT_AT_THE_END = 3  # words: a Korean sentence has its verb there, and its negation


def default_title(claims: tuple[Claim, ...]) -> str:
    others = f" 등 주장 {len(claims)}건" if len(claims) > 1 else ""
    foretells = any(claim.type == "forecast" for claim in claims)
    return f"“{_brief(claims[0].text)}”{others}, {'근거 있나' if foretells else '사실일까'}?"


def has_default_title(pack: Pack) -> bool:
    """Stored checks may have the earlier form."""
    claims = pack.claims
    others = f" 외 {len(claims) - 1}건" if len(claims) > 1 else ""
    earlier = f"검증 대상 주장: “{shorten(claims[0].text.rstrip('.'), 80)}”{others}"
    return pack.topic.title in (default_title(claims), earlier)


def subject_of(pack: Pack) -> str:
    """What the check is about, without a default title's own words."""
    return _brief(pack.claims[0].text) if has_default_title(pack) else pack.topic.title


def _brief(claim: str) -> str:
    """Fit to stand in double quotation marks. It is cut between words, so a mask still matches."""
    text = re.sub(r'^["“]([^"“”]*)["”]$', r"\1", claim.rstrip(". ")).rstrip(".?？ ")
    text = re.sub(r'["“]([^"“”]*)["”]', r"‘\1’", text)
    text = re.sub('["“”]', "", text)
    if len(text) <= MAX_QUOTED:
        return text
    words = re.sub("[‘’]", "", text).split()  # a cut could leave a quotation open
    head, tail = words[:-KEPT_AT_THE_END], words[-KEPT_AT_THE_END:]
    while head and len(brief := " ".join([*head, "…", *tail])) > MAX_QUOTED:
        head.pop()
    return brief if head else shorten(text, MAX_QUOTED)
