"""What each kind of request is for, and what its form asks."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from reports.review.models.requests import STATUTORY, Ground, Kind


@dataclass(frozen=True)
class Ask:
    field: str
    label: StrOrPromise
    required: bool = True
    help_text: StrOrPromise = ""


@dataclass(frozen=True)
class Questionnaire:
    kind: Kind
    title: StrOrPromise
    purpose: StrOrPromise
    asks: tuple[Ask, ...]
    anonymous: bool = False

    @property
    def contact(self) -> tuple[Ask, ...]:
        if self.kind in STATUTORY:
            return (*_CONTACT, _ADDRESS)
        return _OPTIONAL_CONTACT if self.anonymous else _CONTACT


_EMAIL = _("E-mail address")
_OPTIONAL_CONTACT = (Ask("email", _EMAIL, False),)
_CONTACT = (
    Ask("name", _("Your name or organisation")),
    Ask("email", _EMAIL, False),
    Ask("phone", _("Telephone number"), False),
)
_ADDRESS = Ask(
    "address",
    _("Postal address"),
    False,
    _("The law requires it on a claim. We never publish it."),
)

_PAGE_LABEL = _("Address of our page")
_PAGE_HELP = _("Copy it from your browser's address bar.")
_PAGE = Ask("page", _PAGE_LABEL, help_text=_PAGE_HELP)
_PASSAGE = Ask("passage", _("The passage in question"), help_text=_("Quote it as it stands."))
_LEARNED = Ask("learned_on", _("The day you learned of the page"))
_WORDING = Ask(
    "wording",
    _("The wording that you want published"),
    help_text=_("Keep to statements of fact. Nothing is published before an editor approves it."),
)

QUESTIONNAIRES = {
    questionnaire.kind.value: questionnaire
    for questionnaire in (
        Questionnaire(
            Kind.SUGGESTION,
            _("Suggest an article"),
            _("Tell us about a news article that we should examine."),
            (Ask("url", _("Link to the article")), Ask("reason", _("What struck you?"), False)),
            anonymous=True,
        ),
        Questionnaire(
            Kind.ERROR,
            _("Report a factual error"),
            _("Anybody can tell us that we got something wrong. We correct it in public."),
            (
                _PAGE,
                _PASSAGE,
                Ask("reason", _("What is wrong, and what is right?")),
                Ask("url", _("Link to a source that shows it"), False),
            ),
            anonymous=True,
        ),
        Questionnaire(
            Kind.CORRECTION,
            _("Claim a correction"),
            _("An untrue statement of fact on our page has harmed you, and you want it corrected."),
            (
                _PAGE,
                _PASSAGE,
                Ask("reason", _("Why is it untrue, and how were you harmed?")),
                _WORDING,
                _LEARNED,
            ),
        ),
        Questionnaire(
            Kind.REPLY,
            _("Claim a reply"),
            _("True or not, our page has harmed you, and you want your side published."),
            (_PAGE, _PASSAGE, Ask("reason", _("How were you harmed?")), _WORDING, _LEARNED),
        ),
        Questionnaire(
            Kind.FOLLOWUP,
            _("Claim a follow-up"),
            _("Our page mentioned you as a suspect or defendant, and you have since been cleared."),
            (
                _PAGE,
                _PASSAGE,
                Ask(
                    "reason",
                    _("How did the case end?"),
                    help_text=_("Name the court or authority, the case number and the date."),
                ),
                _WORDING,
                Ask("learned_on", _("The day you learned the outcome")),
            ),
        ),
        Questionnaire(
            Kind.APPEAL,
            _("Appeal an outlet's classification"),
            _("You think that we have described or classified a news outlet wrongly."),
            (
                Ask("outlet", _("Name of the outlet")),
                Ask("reason", _("How should it be classified, and why?")),
                Ask("url", _("Link to a source that shows it"), False),
            ),
        ),
        Questionnaire(
            Kind.REMOVAL,
            _("Ask us to remove a source"),
            _("You speak for an outlet or an author, and want us to stop collecting their work."),
            (
                Ask("outlet", _("Name of the outlet or source")),
                Ask("url", _("Link to the site, feed or article"), False),
                Ask("reason", _("What should we remove, and in what capacity do you ask?")),
            ),
        ),
        Questionnaire(
            Kind.LEGAL,
            _("File a legal request"),
            _("Defamation, privacy, copyright or an official order. We can hide a page at once."),
            (
                Ask("page", _PAGE_LABEL, False, _PAGE_HELP),
                Ask("passage", _PASSAGE.label, False, _PASSAGE.help_text),
                Ask("reason", _("Which right is infringed, and what do you ask of us?")),
            ),
        ),
    )
}

_SHARED_GROUNDS = (
    Ground.NO_INTEREST,
    Ground.PLAINLY_FALSE,
    Ground.UNLAWFUL,
    Ground.ADVERTISING,
    Ground.PROCEEDINGS,
    Ground.LATE,
)
# That the page is true answers a claim for a correction, and no other (언론중재법 제16조).
GROUNDS: dict[str, tuple[Ground, ...]] = {
    Kind.CORRECTION: (*_SHARED_GROUNDS, Ground.ACCURATE),
    Kind.REPLY: _SHARED_GROUNDS,
    Kind.FOLLOWUP: (*_SHARED_GROUNDS, Ground.NOT_CLEARED),
}
