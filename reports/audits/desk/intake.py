"""Handing in an article, and watching its audit."""

import re
from io import BytesIO
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from crcheck.desk import row_or_404
from crcheck.errors import BadInput, Refusal
from crcheck.jobs.models import Job
from reports.articles import submissions
from reports.articles.batches.fetching import paste_full_text
from reports.articles.batches.selectors import row_completed_by
from reports.articles.batches.services import start_batch
from reports.articles.forms import ArticleForm
from reports.articles.incoming import Incoming, is_link
from reports.articles.models import ArticleVersion, BatchRow, Submission
from reports.articles.sources.fields import with_scheme
from reports.articles.sources.texts import looks_like_links
from reports.audits.drafting.services import submit_link, submit_with_note

DETAILS = ["title", "url", "outlet", "byline", "date"]


class IntakeForm(forms.Form):
    """One box for a link, a list of links or an article's text; or a file."""

    source = forms.CharField(
        label=gettext_lazy("Link or text"),
        required=False,
        widget=forms.Textarea({"rows": 5}),
        help_text=gettext_lazy(
            "Put several links one to a line. "
            "Paste an article with its headline, or its whole page."
        ),
    )
    file = forms.FileField(
        label=gettext_lazy("Or a file"),
        required=False,
        help_text="HWP, HWPX, DOCX, PDF, TXT, HTML, MHTML, XLSX, CSV, JSON",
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
    row = _row_to_complete(request)
    if request.method == "POST":
        form = IntakeForm(request.POST, request.FILES)
    else:
        form = IntakeForm(initial={name: request.GET.get(name) for name in ("source", "url")})
    if row:
        form.fields["source"].label = _("Full text")
        form.fields["source"].help_text = _("Paste the body, or the whole page.")
    if form.is_valid():
        try:
            return redirect(_start(request, form.cleaned_data, row))
        except Refusal as error:
            form.add_error(None, str(error))
    context = {
        **context,
        "title": _("Paste the full text") if row else _("Audit an article"),
        "form": form,
        "unaccepted": submissions.waiting_for(request.user),
        "completes": row and row.pk,
        "excerpt": row and row.version,
    }
    return render(request, "desk/submit.html", context, status=400 if form.errors else 200)


def start_article(request: HttpRequest, incoming: Incoming, completes: BatchRow | None) -> str:
    """Store it and queue its audit, and return the page that follows."""
    assert isinstance(request.user, User)
    if completes := completes or row_completed_by(incoming):
        paste_full_text(row=completes, pasted=incoming, actor=request.user)
        messages.success(request, _("The excerpt has its full text. A draft will appear shortly."))
        return reverse("admin:articles_batch_change", args=[completes.batch_id]) + "?show=excerpts"
    job, note = submit_with_note(incoming=incoming, actor=request.user)
    if note:
        # Not the progress page, which would move on before the note is read.
        messages.warning(request, note)
        article = ArticleVersion.objects.get(pk=job.payload["article"]).article_id
        return reverse("admin:articles_article_change", args=[article])
    return _progress_url(job)


def _row_to_complete(request: HttpRequest) -> BatchRow | None:
    pk = request.GET.get("completes")
    return row_or_404(BatchRow.objects.exclude(version=None), pk) if pk else None


def _start(request: HttpRequest, data: dict[str, Any], completes: BatchRow | None) -> str:
    """Queue the work, or keep it for its reading to be checked. Returns the page that follows."""
    actor = request.user
    assert isinstance(actor, User)
    details = {name: data[name] for name in DETAILS if data[name]}
    if completes:
        return _start_text(request, _split_link(data["source"])[1], {}, completes)
    if data["file"] and data["source"]:
        raise BadInput(_("Please give either a file or a link or text, not both."))
    if file := data["file"]:
        held = submissions.hold_file(name=file.name, stream=file, actor=actor, details=details)
        return _reading_url(held)

    source = data["source"] or ("" if "title" in details else details.pop("url", ""))
    if not source and not details:
        raise BadInput(_("Please paste a link or an article's text, or choose a file."))
    words = [with_scheme(word) for word in source.split()]
    if len(words) > 1 and all(map(is_link, words)):
        source = "\n".join(words)
    if len(words) > 1 and looks_like_links(source):
        submissions.refuse_details(details)
        name = _("Pasted links") + ".txt"
        batch = start_batch(name=name, stream=BytesIO(source.encode()), actor=actor)
        return reverse("admin:articles_batch_change", args=[batch.pk])

    link, text = _split_link(source)
    if link and "\n" not in text:  # at most a headline, as a phone's "share" adds
        submissions.refuse_details(details)
        return _progress_url(submit_link(url=link, actor=actor))
    return _start_text(request, text, {"url": link, **details} if link else details, None)


def _start_text(
    request: HttpRequest, text: str, details: dict[str, str], completes: BatchRow | None
) -> str:
    """A clean paste goes straight through."""
    assert isinstance(request.user, User)
    reading = submissions.read_paste(text, details, completes)
    if not (reading.set_aside or reading.doubt):
        return start_article(request, reading.incoming, completes)
    return _reading_url(
        submissions.hold_text(text=text, details=details, actor=request.user, completes=completes)
    )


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


def _reading_url(held: Submission) -> str:
    return reverse("admin:audits_report_reading", args=[held.pk])


def _progress_url(job: Job) -> str:
    return reverse("admin:audits_report_progress", args=[job.pk])
