"""How a paste or a file was read, shown before anything is stored or audited."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from crcheck.desk import row_or_404
from crcheck.errors import BadInput, Conflict, Refusal
from reports.articles.batches.chunks import file_of
from reports.articles.batches.services import start_batch
from reports.articles.excerpts import is_marked_excerpt, warnings_after_edit
from reports.articles.forms import ArticleForm, as_fields
from reports.articles.incoming import Incoming
from reports.articles.models import Submission
from reports.articles.pasted import Reading
from reports.articles.sources import Column, Link, Row
from reports.articles.submissions import Listing, read_submission
from reports.audits.desk.intake import start_article

FIELD_LABELS = {
    "": pgettext_lazy("column", "Not read"),
    "title": gettext_lazy("Headline"),
    "body": gettext_lazy("Body"),
    "summary": pgettext_lazy("column", "Summary (an excerpt)"),
    "outlet": gettext_lazy("Outlet"),
    "date": gettext_lazy("Article date"),
    "byline": gettext_lazy("Byline"),
    "url": gettext_lazy("Link to the original"),
    "id": "ID",
}


class ColumnsForm(forms.Form):
    fetch = forms.BooleanField(
        label=gettext_lazy("Fetch the full text of excerpts from their links"),
        required=False,
        help_text=gettext_lazy(
            "An excerpt's body isn't judged. Each site is asked at the pace that it allows, "
            "and rows that can't be fetched are listed for pasting."
        ),
    )

    def __init__(self, columns: tuple[Column, ...], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.columns = {f"column{number}": column for number, column in enumerate(columns)}
        for name, column in self.columns.items():
            self.fields[name] = forms.ChoiceField(
                choices=FIELD_LABELS.items(), initial=column.field, required=False
            )

    def choices(self) -> list[tuple[Column, forms.BoundField]]:
        """Those that are read come first: an export may have twenty others."""
        pairs = [(column, self[name]) for name, column in self.columns.items()]
        return sorted(pairs, key=lambda pair: not pair[0].field)

    def assigned(self, earlier: dict[str, str]) -> dict[str, str]:
        """Only what the user has changed, and its rivals. The rest still goes by its name."""
        shown = {column.name: column.field for column in self.columns.values()}
        chosen = {
            column.name: self.cleaned_data[name] if name in self.data else column.field
            for name, column in self.columns.items()
        }
        changed = {name for name in chosen if name in earlier or chosen[name] != shown[name]}
        fields = {chosen[name] for name in changed} - {""}
        return {name: f for name, f in chosen.items() if name in changed or f in fields}


def show(request: HttpRequest, actor: User, pk: int, context: dict[str, Any]) -> HttpResponse:
    held = row_or_404(Submission.objects.filter(created_by=actor), pk)
    context = {**context, "title": _("Check how it was read"), "held": held}
    if request.method == "POST" and "discard" in request.POST and not held.led_to:
        held.delete()
        return redirect("admin:audits_report_add")
    if held.led_to:
        return _accepted_before(request, held, context)
    try:
        reading = read_submission(held)
    except BadInput as error:  # It was readable when it came, as before an upgrade.
        reading = Listing((), problem=str(error))
    if isinstance(reading, Reading):
        return _article(request, actor, held, reading, context)
    return _listing(request, actor, held, reading, context)


def _article(
    request: HttpRequest, actor: User, held: Submission, reading: Reading, context: dict[str, Any]
) -> HttpResponse:
    read = reading.incoming
    data = request.POST if request.method == "POST" else None
    form = ArticleForm(data, initial=as_fields(read), label_suffix="")
    excerpt = held.completes.version if held.completes else None
    if excerpt:  # The row's own stand.
        for name, value in as_fields(excerpt).items():
            if value and name not in {"title", "body"}:
                del form.fields[name]
    if form.is_valid():
        incoming = _as_edited(read, form.incoming)
        try:
            return _accept(request, held, lambda: start_article(request, incoming, held.completes))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    context = {**context, "form": form, "reading": reading, "excerpt": excerpt}
    return render(request, "desk/reading_article.html", context, status=400 if form.errors else 200)


def _as_edited(read: Incoming, typed: Incoming) -> Incoming:
    """With what the form has no box for."""
    return replace(
        typed,
        external_id=read.external_id,
        section=read.section,
        origin_url=read.origin_url if typed.url == read.url else "",
        warnings=warnings_after_edit(read, typed),
    )


def _listing(
    request: HttpRequest, actor: User, held: Submission, listing: Listing, context: dict[str, Any]
) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    form = ColumnsForm(listing.columns, data, initial={"fetch": request.GET.get("fetch") != "no"})
    if form.is_valid():
        fetches = form.cleaned_data["fetch"]
        is_declined = _offers_fetch(listing) and not fetches
        columns = form.assigned(held.columns)
        is_changed = columns != held.columns
        if is_changed:
            held.columns = columns
            held.save(update_fields=["columns"])
            again = read_submission(held)
            assert isinstance(again, Listing)
            listing = again
        # Two bodies are more often a slip than meant, so the joined text is shown first.
        joins_unseen = is_changed and [*columns.values()].count("body") > 1
        if joins_unseen:
            text = _("More than one column is set to the body. Check the rows, then accept again.")
            messages.warning(request, text)
        if "preview" in request.POST or listing.problem or joins_unseen:
            return redirect(request.path + ("?fetch=no" if is_declined else ""))
        try:
            return _accept(request, held, lambda: _start_batch(held, actor, fetches))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    context = {
        **context,
        "form": form,
        "listing": listing,
        "rows": [_shown(row) for row in listing.rows],
        "offers_fetch": _offers_fetch(listing),
    }
    return render(request, "desk/reading_rows.html", context, status=400 if form.errors else 200)


def _offers_fetch(listing: Listing) -> bool:
    articles = (row.outcome for row in listing.rows if isinstance(row.outcome, Incoming))
    return any(is_marked_excerpt(article) and article.url for article in articles)


def _shown(row: Row) -> dict[str, Any]:
    match row.outcome:
        case Incoming() as incoming:
            return {"row": row, "article": incoming, "is_excerpt": is_marked_excerpt(incoming)}
        case Link(url):
            return {"row": row, "link": url}
    return {"row": row, "refusal": row.outcome}


def _start_batch(held: Submission, actor: User, fetches: bool) -> str:
    with file_of(held) as file:
        batch = start_batch(
            name=held.name, stream=file, actor=actor, columns=held.columns, fetches_excerpts=fetches
        )
    return reverse("admin:articles_batch_change", args=[batch.pk])


@transaction.atomic
def _accept(request: HttpRequest, held: Submission, start: Callable[[], str]) -> HttpResponse:
    """Under a lock, so that a double click starts the work once."""
    locked = row_or_404(Submission.objects.select_for_update(), held.pk)
    if not locked.led_to:
        locked.led_to, locked.accepted_as = start(), _digest(request)
        locked.save(update_fields=["led_to", "accepted_as"])
        locked.chunks.all().delete()
    elif locked.accepted_as != _digest(request):
        raise Conflict(_("This was accepted already, so these changes weren't taken."))
    return redirect(locked.led_to)


def _accepted_before(
    request: HttpRequest, held: Submission, context: dict[str, Any]
) -> HttpResponse:
    """After Back, or from another tab. Words that were typed since are shown, not dropped."""
    if request.method != "POST":
        return render(request, "desk/reading_accepted.html", context)
    if held.accepted_as == _digest(request):
        return redirect(held.led_to)
    typed = [text for name in ArticleForm.base_fields if (text := request.POST.get(name))]
    context = {**context, "typed": typed, "is_refused": True}
    return render(request, "desk/reading_accepted.html", context, status=409)


def _digest(request: HttpRequest) -> str:
    own = sorted(p for p in request.POST.lists() if p[0] not in {"csrfmiddlewaretoken", "kept"})
    return hashlib.sha256(repr(own).encode()).hexdigest()
