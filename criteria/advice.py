"""A question's texts for reports, and the slots in them that take an article's specifics."""

import re
from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.korean.particles import PARTICLES, attach
from crcheck.korean.quotations import find_quotations

FIELDS = ("charge", "harm", "remedy", "to_journalist", "lesson", "discussion")
# The first three come from the finding, and the others from the check that raised it.
SLOTS = (
    *("outlet", "where", "evidence", "words", "subject", "missing", "source"),
    *("bait", "label", "quotation", "figure", "body_figure", "name", "body_name"),
    *("outcome", "alarm"),
)

_SLOT = re.compile(
    r"\{(?P<slot>\w+)(?:(?P<silent>\?)|\|(?P<otherwise>[^{}]*))?\}"
    rf"(?:(?P<particle>{'|'.join(PARTICLES)})(?![가-힣]))?"
)


def fill_lines(text: str, facts: Mapping[str, str]) -> Iterator[str]:
    """The lines whose every slot is known or has words for when it isn't: {subject|당사자}.

    {figure?} prints nothing: it only keeps its line for when the figure is known.
    """

    def fill(match: re.Match[str]) -> str:
        if match["silent"]:
            return match["particle"] or ""
        words = facts.get(match["slot"]) or match["otherwise"]
        return attach(words, match["particle"]) if match["particle"] else words

    for line in filter(None, map(str.strip, text.splitlines())):
        if all(facts.get(m["slot"]) or m["otherwise"] for m in _SLOT.finditer(line)):
            yield _SLOT.sub(fill, line)


def validate_text(text: str) -> None:
    """Raise BadInput for a text that no report could use."""
    unknown = any(match["slot"] not in SLOTS for match in _SLOT.finditer(text))
    if unknown or re.search("[{}]", _SLOT.sub("", text)):
        raise BadInput(_("Only these may stand in braces: %(slots)s") % {"slots": ", ".join(SLOTS)})
    if any(find_quotations(line) for line in text.splitlines()):
        raise BadInput(_("Leave out the quotation marks: a report quotes only the article."))
