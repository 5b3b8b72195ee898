"""What the forms of a check's screen share. The services decide what is missing or wrong."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from django.http import QueryDict
from django.utils.text import slugify

from reports.claims.content import Content
from reports.review.fields import Boxes


class StepForm(Boxes):
    """One form, drawn from one revision. Its `subject` is a claim's or a source's id, if any."""

    name: ClassVar[str]  # posted with it, to tell the forms apart
    service: ClassVar[Callable[..., object]]  # takes the fields, unless `save` is overridden
    subject_is = ""  # what the service calls the subject

    def __init__(self, content: Content, subject: str = "", data: QueryDict | None = None) -> None:
        self.content, self.subject = content, subject
        # The claim's place, since an id that came in a pack can be any text.
        places = {claim.id: str(n) for n, claim in enumerate(content.pack.claims, 1)}
        self.anchor = slugify(f"{self.name} {places.get(subject, subject)}")
        self.was_refused = False
        super().__init__(data, auto_id=f"{self.anchor}-%s", label_suffix="")
        self.build()

    def build(self) -> None:
        """Add the fields that depend on the content."""

    def save(self, **step: Any) -> object:
        """`step` is the check, the actor and the revision that they read."""
        about = {self.subject_is: self.subject} if self.subject_is else {}
        return type(self).service(**step, **about, **self.cleaned_data)

    def laid_over(self, content: Content) -> Self:
        """The typed changes on top of newer content, so that saving again undoes nobody's work."""
        form = self
        if content != self.content:
            form = type(self)(content, self.subject)
            form.initial = self.changes()
        form.was_refused = True
        return form
