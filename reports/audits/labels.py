"""Words for the codes that reports and their jobs store, and for a report's views."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise

FIELDS = {"title": _("Headline"), "body": _("Body")}
STAGES = {
    "fetch": _("Fetching the page"),
    "screen": _("Looking for red flags"),
    "diagnose": _("Going through the checklist"),
    "explain": _("Finding the grounds"),
    "write": _("Writing the headline and the longer views"),
    "verify": _("Verifying quotations"),
}
HELPLINE = _(
    "If you or someone near you is struggling, the suicide prevention line 109 answers at any hour."
)


@dataclass(frozen=True)
class View:
    """Who a report page is for. The findings are the same; what is said of them differs."""

    key: str
    name: "StrPromise"
    heading: "StrPromise"
    field: str  # of the criterion


VIEWS = {
    view.key: view
    for view in (
        View("citizens", _("For citizens"), _("Why it matters"), "why_it_matters"),
        View("journalist", _("For the journalist"), _("To the journalist"), "advice"),
        View("classroom", _("For the classroom"), _("What to learn"), "classroom_question"),
    )
}


def view_named(key: str | None) -> View:
    """An unknown one gives the citizens'."""
    return VIEWS.get(key or "", VIEWS["citizens"])
