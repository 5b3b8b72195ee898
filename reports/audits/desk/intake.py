"""Handing in an article, and watching its audit."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import islice
from typing import IO, Any

from django import forms
from django.contrib.auth.models import User
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from crcheck.errors import BadInput, Refusal
from crcheck.files.errors import MEGABYTE
from crcheck.jobs.models import Job
from reports.articles.batches.services import start_batch
from reports.articles.forms import ArticleForm
from reports.articles.incoming import Incoming, is_link
from reports.articles.sources import read_file
from reports.articles.sources.fields import with_scheme
from reports.articles.sources.texts import looks_like_links
from reports.audits.drafting.services import submit_article, submit_link

DETAILS = ["title", "url", "outlet", "byline", "date"]
# A larger file is left to a worker, without a look at whether it is a single article.
PEEK_BYTES = 5 * MEGABYTE


class IntakeForm(forms.Form):
    """One box for a link, a list of links or an article's text; or a file."""

    source = forms.CharField(
        label=gettext_lazy("Link or text"),
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text=gettext_lazy(
            "Put several links one to a line. The first line of a text is its headline."
        ),
    )
    file = forms.FileField(
        label=gettext_lazy("Or a file"),
        required=False,
        help_text="HWP, HWPX, DOCX, PDF, TXT, HTML, XLSX, CSV, JSON",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.fields |= {name: ArticleForm().fields[name] for name in DETAILS}

    def details(self) -> list[forms.BoundField]:
        return [self[name] for name in DETAILS]

    def has_details(self) -> bool:
        return any(field.value() for field in self.details())


def submit(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    assert isinstance(request.user, User)
    if request.method == "POST":
        form = IntakeForm(request.POST, request.FILES)
    else:
        form = IntakeForm(initial={name: request.GET.get(name) for name in ("source", "url")})
    if form.is_valid():
        try:
            return redirect(_start(form.cleaned_data, request.user))
        except BadInput as error:
            form.add_error(None, str(error))
    context = {**context, "title": _("Audit an article"), "form": form}
    return render(request, "desk/submit.html", context, status=400 if form.errors else 200)


def _start(data: dict[str, Any], actor: User) -> str:
    """Queue the work, and return the page that follows it."""
    details = {name: data[name] for name in DETAILS if data[name]}
    if data["file"] and data["source"]:
        raise BadInput(_("Please give either a file or a link or text, not both."))
    if data["file"]:
        return _start_file(data["file"], details, actor)

    source = data["source"] or ("" if "title" in details else details.pop("url", ""))
    if not source and not details:
        raise BadInput(_("Please paste a link or an article's text, or choose a file."))
    words = [with_scheme(word) for word in source.split()]
    if len(words) > 1 and all(map(is_link, words)):
        source = "\n".join(words)
    if len(words) > 1 and looks_like_links(source):
        return _start_batch(_("Pasted links") + ".txt", BytesIO(source.encode()), details, actor)

    link, text = _split_link(source)
    if link and "\n" not in text:  # at most a headline, as a phone's "share" adds
        _refuse_details(details)
        return _progress_url(submit_link(url=link, actor=actor))
    if "title" in details:
        incoming = Incoming.from_fields({"body": text, "url": link, **details})
    else:
        incoming = _completed(Incoming.from_text(text), {"url": link, **details})
    return _progress_url(submit_article(incoming=incoming, actor=actor))


def _split_link(source: str) -> tuple[str, str]:
    """An address on the first or last line, and the rest."""
    lines = source.splitlines() or [""]
    for index in (0, -1):
        if is_link(link := with_scheme(lines[index].strip())):
            del lines[index]
            return link, "\n".join(lines).strip()
    if re.fullmatch(r"\w+:/\S*", source):
        raise BadInput(_("This line isn't an http or https address."))
    return "", source


def _start_file(file: "UploadedFile[bytes]", details: dict[str, str], actor: User) -> str:
    """A single article goes straight on to its draft; more make a batch."""
    name = file.name or ""
    if (file.size or 0) > PEEK_BYTES:
        return _start_batch(name, file, details, actor)
    data = file.read()
    match [row.outcome for row in islice(read_file(name, BytesIO(data)), 2)]:
        case [Incoming() as incoming]:
            job = submit_article(incoming=_completed(incoming, details), actor=actor)
            return _progress_url(job)
        case [Refusal() as refusal]:
            raise BadInput(f"{name}: {refusal}")
    return _start_batch(name, BytesIO(data), details, actor)


def _start_batch(name: str, stream: IO[bytes], details: dict[str, str], actor: User) -> str:
    _refuse_details(details)
    batch = start_batch(name=name, stream=stream, actor=actor)
    return reverse("admin:articles_batch_change", args=[batch.pk])


def _completed(incoming: Incoming, details: dict[str, str]) -> Incoming:
    """What was typed takes the place of what the text said."""
    typed = Incoming.from_fields({"title": "-", **details})
    names = ["published" if name == "date" else name for name, value in details.items() if value]
    return replace(incoming, **{name: getattr(typed, name) for name in names})


def _refuse_details(details: dict[str, str]) -> None:
    """Rather than drop what was typed."""
    if details:
        raise BadInput(
            _(
                "A link or a list of articles brings its own headline, outlet and date. "
                "Please clear those fields, or paste the article's text."
            )
        )


def _progress_url(job: Job) -> str:
    return reverse("admin:audits_report_progress", args=[job.pk])
