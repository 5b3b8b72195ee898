"""What readers are told of the right of reply."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import TextChoices
from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from crcheck.korean.personal import MASK
from crcheck.pagecache.keeping import has_passed
from reports.audits.models.replies import Answer, Channel
from reports.publishing.fields import Fixed, Public
from reports.review.content import Part


class State(TextChoices):
    NOT_ASKED = "not_asked", pgettext_lazy("reply", "Not asked")
    CANCELLED = "cancelled", pgettext_lazy("reply", "Request cancelled")
    WAITING = "waiting", pgettext_lazy("reply", "Waiting for an answer")
    NO_ANSWER = "no_answer", pgettext_lazy("reply", "No answer")
    RECEIVED = "received", pgettext_lazy("reply", "Answer in review")
    NOT_SHOWN = "not_shown", pgettext_lazy("reply", "Answer not published")
    ANSWERED = "answered", pgettext_lazy("reply", "Answered")


class PublicAnswer(Part):
    text: Public[str]
    received_at: Public[datetime]
    channel: Public[Channel]
    own_dots: Public[int]  # any more than these are our masking

    @classmethod
    def of(cls, answer: Answer) -> "PublicAnswer":
        text = answer.words.text
        return cls(
            text=text,
            received_at=answer.received_at,
            channel=answer.channel,
            own_dots=0 if answer.erased_at else text.count(MASK),  # erasing masks the stored words
        )

    @property
    def note(self) -> str:
        """How it reached us, and whether we masked any of it."""
        note = {
            Channel.LINK: _("As the outlet wrote it."),
            Channel.PHONE: _("Given by phone and written down by our editor."),
            Channel.EMAIL: _("Sent by e-mail and entered by our editor."),
        }[self.channel]
        if self.text.count(MASK) <= self.own_dots:
            return note
        if self.channel == Channel.LINK:
            return _("As the outlet wrote it, except for the details that we masked.")
        masked = _("We masked some details.")
        return f"{note} {masked}"


class Asking(Part):
    """A request that the outlet had a real chance to answer."""

    at: Public[datetime]
    deadline: Public[datetime]

    @property
    def is_running(self) -> bool:
        return not has_passed(self.deadline)


class Reply(Part):
    asked: Public[tuple[Asking, ...]]
    running: Public[Asking | None]  # of the requests since the last answer, the longest
    was_sent: Public[bool]  # though it may have been cancelled since
    has_come: Public[bool]  # any answer, shown or not
    answers: Public[tuple[PublicAnswer, ...]]  # the approved ones, oldest first
    in_review: Public[datetime | None]  # when the newest answer that waits came
    withheld: Public[datetime | None]  # when the last answer came, if editors don't show it
    not_put: Fixed[dict[str, str]]  # findings added since the outlet was asked: id to label

    @property
    def asked_at(self) -> datetime | None:
        return self.asked[-1].at if self.asked else None

    @property
    def deadline(self) -> datetime | None:
        return self.asked[-1].deadline if self.asked else None

    @property
    def state(self) -> State:
        if self.answers:
            return State.ANSWERED
        if self.has_come:
            return State.RECEIVED if self.in_review else State.NOT_SHOWN
        if self.running:
            return State.NO_ANSWER if has_passed(self.running.deadline) else State.WAITING
        return State.CANCELLED if self.was_sent else State.NOT_ASKED

    @property
    def sentence(self) -> str:
        """All that readers are told beside the answers."""
        return " ".join(self._sentences())

    def _sentences(self) -> Iterator[str]:
        if self.state == State.NOT_ASKED:
            yield _("We have not asked the outlet to answer this report.")
        if self.state == State.CANCELLED:
            yield _("We sent the outlet a request for its answer, but cancelled that request.")
        if self.asked:
            yield _("We put our findings to the outlet on %(date)s.") % _day(self.asked[0].at)
        if self.answers:
            yield _("The outlet has answered.")
        if self.in_review:
            text = _("An answer came on %(date)s, and our editors are reviewing it.")
            yield text % _day(self.in_review)
        if self.withheld:
            text = _("An answer came on %(date)s, but our editors decided not to show it.")
            yield text % _day(self.withheld)
        if running := self.running:
            if running != self.asked[0]:
                yield _("We asked again on %(date)s.") % _day(running.at)
            if not has_passed(running.deadline):
                text = _("We are waiting for its answer, which is due by %(deadline)s.")
            elif self.has_come:
                text = _("No further answer has come. The deadline was %(deadline)s.")
            else:
                text = _("No answer has come. The deadline was %(deadline)s.")
            yield text % {"deadline": moment(running.deadline)}
        if self.not_put:
            yield ngettext(
                "This finding was added or widened later and was not put to the outlet: "
                "%(labels)s.",
                "These findings were added or widened later and were not put to the outlet: "
                "%(labels)s.",
                len(self.not_put),
            ) % {"labels": ", ".join(self.not_put.values())}


def moment(when: datetime) -> str:
    return formats.date_format(timezone.localtime(when), "DATETIME_FORMAT")


def _day(when: datetime) -> dict[str, str]:
    return {"date": formats.date_format(timezone.localtime(when))}
