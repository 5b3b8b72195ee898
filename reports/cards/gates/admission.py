"""What is stored when somebody replaces a deck's content: the parts that aren't theirs to write."""

from django.utils.translation import gettext as _

from crcheck.errors import NotAllowed
from crcheck.history.changes import Actor, System
from crcheck.korean.text import normalise
from reports.cards.content import Content, Slide
from reports.cards.entities.classify import entities_of
from reports.cards.entities.signoff import admit_sign_offs
from reports.cards.gates.approval import failures
from reports.cards.locks import require_kept
from reports.cards.verification import verify_slides
from reports.review.models import Document

# The gates measure a deck against these.
_THE_MACHINES = (
    *("engine", "type", "source_revision", "caveats"),
    *("credits", "facts", "topics", "checks", "failures", "notices"),
)


def admit(old: Content | None, new: Content, *, actor: Actor, source: Document | None) -> Content:
    new = new.model_copy(update={"slides": tuple(map(_normalised, new.slides))})
    new = new.model_copy(update={"sign_offs": admit_sign_offs(old, new, actor)})
    if old is None or isinstance(actor, System):
        return new
    if any(getattr(old, name) != getattr(new, name) for name in _THE_MACHINES):
        raise NotAllowed(_("A deck's facts and credits come from its source and can't be edited."))
    verify_slides(new)  # before anything reads them
    require_kept(old, new)
    # Claude's word that somebody is mere context was about other slides.
    kept = [e for e in old.entities if e.role == "SUBJECT" or old.slides == new.slides]
    new = new.model_copy(update={"entities": tuple(kept), "degraded": False})
    # A sign-off comes after the mending, since the mending would void it.
    degraded = old.degraded and any(f.gate != "sign_off" for f in failures(new, source))
    return new.model_copy(update={"entities": entities_of(new), "degraded": degraded})


def _normalised(slide: Slide) -> Slide:
    names = ("heading", "text", "alt", "visual_hint")
    return slide.model_copy(update={name: normalise(getattr(slide, name)) for name in names})
