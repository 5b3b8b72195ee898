"""What a broken rule says. Readers may see these words, so they hold no score or percentage."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

# Revisions store these codes, so none may be removed.
_WORDS = {
    "searches": (
        _("Searches made: %(have)d of the %(need)d required."),
        _("Search again, with other keywords."),
    ),
    "opposite": (
        _("The opposite view hasn't been searched for."),
        _("Search for material that contradicts the claim."),
    ),
    "latest": (
        _("The latest state hasn't been searched for."),
        _("Search for what has changed since."),
    ),
    "unread": (
        _("Excerpts that nobody has read: %(have)d."),
        _("Read each and mark its stance, or set its source aside."),
    ),
    "sources": (
        _("Independent sources that take a side: %(have)d of the %(need)d required."),
        _("Add sources with another owner and another origin."),
    ),
    "top_tier": (
        _("Independent S or A sources: %(have)d of the %(need)d required."),
        _("Look for statutes, rulings, official records, statistics or studies."),
    ),
    "t3_alone": (
        _("Only tier C material takes the leading side."),
        _("Trace it to an official record or an established outlet."),
    ),
    "conflict": (
        _("S or A sources contradict each other."),
        _("Compare their dates, definitions and scope, and ask those who issued them."),
    ),
    "split": (
        _("The sources are sharply divided."),
        _("Search again on the point where they differ."),
    ),
    "dissent": (
        _("Too many sources disagree for the cross-check to pass."),
        _("Search again on the point where they differ."),
    ),
    "backing": (
        _(
            "Independent S or A sources on the leading side, preprints aside:"
            " %(have)d of the %(need)d required."
        ),
        _("Look for statutes, rulings, official records, statistics or studies."),
    ),
}
# With only these broken, the leading side is still highly probable.
SHORT_OF_CONFIRMED = frozenset({"dissent", "backing"})


@dataclass(frozen=True)
class Rule:
    """A rule that the evidence breaks."""

    code: str
    have: int = 0
    need: int = 0

    @property
    def text(self) -> str:
        return str(_WORDS[self.code][0]) % {"have": self.have, "need": self.need}

    @property
    def next_step(self) -> str:
        return str(_WORDS[self.code][1])
