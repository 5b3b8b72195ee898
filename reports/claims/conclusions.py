"""What readers are told of the sources beside a verdict.

An editor may rule short of the cross-check or against it. So these words are chosen from both
together, each time that they are shown, and never set one beside the other unexplained.
"""

from django.utils.translation import gettext as _

from reports.claims.content import Outcome, Side, Verdict

_CONCLUSIVE = ("confirmed", "likely")
_FOLLOWING: dict[Side, tuple[Verdict, ...]] = {
    "supports": ("confirmed", "mostly_true", "supported"),
    "refutes": ("false",),
}
# These say what holds. The others leave the claim open.
ASSERTING = (*_FOLLOWING["supports"], *_FOLLOWING["refutes"], "partly_true", "outdated")


def conclusion(verdict: Verdict | None, outcome: Outcome, leading: Side | None) -> str:
    """What the sources come to; empty where they come to nothing."""
    if leading is None or outcome not in _CONCLUSIVE:
        return ""
    if verdict and verdict not in _FOLLOWING[leading]:
        return _overruled(leading)
    if outcome == "likely":
        return _leaning(leading)
    if leading == "supports":
        return _("Independent sources agree in supporting the claim.")
    return _("Independent sources agree in refuting the claim.")


def caveat(verdict: Verdict, outcome: Outcome, leading: Side | None, *, divided: bool) -> str:
    """How a verdict stands to sources that come to no conclusion."""
    if outcome in _CONCLUSIVE:
        return ""
    if verdict == "disputed" and not divided:
        return _(
            "We found no disagreement among the sources, but the editor also weighed what the"
            " verdict's note explains."
        )
    if verdict not in ASSERTING:
        return _leaning(leading) if leading else ""
    if leading == "refutes":
        return _overruled(leading)
    return _(
        "The editor ruled on the sources found so far. What they lack to settle the claim is"
        " listed below."
    )


def _leaning(side: Side) -> str:
    if side == "supports":
        return _("The sources lean towards the claim, short of a full cross-check.")
    return _("The sources lean against the claim, short of a full cross-check.")


def _overruled(side: Side) -> str:
    if side == "supports":
        return _(
            "Taken alone, the sources favour the claim, but the editor also weighed what the"
            " verdict's note explains."
        )
    return _(
        "Taken alone, the sources go against the claim, but the editor also weighed what the"
        " verdict's note explains."
    )
