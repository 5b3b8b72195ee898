"""Finding documents of any kind by their words and tags.

Readers and the desk have separate tables, so a reader's query never touches a private word.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cached_property

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce, Now
from django.utils import timezone

from crcheck.korean.terms import Word, fold, query_words, stretches, text_terms, typed_words
from reports.review.models import D, Document, DocumentQuerySet, Revision
from reports.review.models.search import DeskEntry, PublicEntry

MAX_PATTERNS = 4  # each may read every text that has the terms


def tag(name: str, value: object) -> str:
    """A term for a filter, such as the outlet. No text or query can spell one."""
    return f"_{name}_{value}".lower()


def entry_columns(text: str, tags: Iterable[str]) -> dict[str, str]:
    folded = "\n".join(dict.fromkeys(fold(text).splitlines()))
    terms = {*text_terms(folded), *stretches(folded), *tags}
    return {"text": folded, "terms": " ".join(sorted(terms))}


def index_revision(document: Document, revision: Revision) -> None:
    """Let the desk find the newest revision. The public one stays, in case this is discarded."""
    rules, kept = document.rules, {document.latest_id, document.live_id} - {revision.pk, None}
    DeskEntry.objects.filter(revision__document=document).exclude(pk__in=kept).delete()
    text, tags = rules.desk_terms(document, document.read(revision))
    DeskEntry.objects.create(revision=revision, **entry_columns(text, tags))


def index_for_desk(document: Document) -> None:
    for revision in {document.newest, document.live or document.newest}:
        index_revision(document, revision)


def unknown_to_desk(model: type[Document]) -> list[int]:
    """The ids of a kind's documents whose newest revision has no entry."""
    entry = DeskEntry.objects.filter(pk=OuterRef("latest"))
    return list(model.objects.filter(~Exists(entry)).order_by("pk").values_list("pk", flat=True))


def has_public_entry() -> Exists:
    """A condition for rows whose key is a document's."""
    return Exists(PublicEntry.objects.filter(pk=OuterRef("pk")))


def index_public(document: Document, *, text: str, tags: Iterable[str]) -> None:
    """Let readers find a public document. The text must be masked already."""
    assert document.published_at is not None
    PublicEntry(
        document_id=document.pk,
        kind=document.kind,
        published_at=document.published_at,
        **entry_columns(text, tags),
    ).save()


def remove_public(document: Document) -> None:
    PublicEntry.objects.filter(pk=document.pk).delete()


def clear(model: type[Document]) -> int:
    """Empty both indexes of one kind, to build them anew in this transaction. Counts the kind."""
    # Locked first: a decision made meanwhile waits, and then corrects what was built.
    count = len(model.objects.select_for_update().values_list("pk"))
    PublicEntry.objects.filter(kind=model._meta.label_lower).delete()
    DeskEntry.objects.filter(revision__document__kind=model._meta.label_lower).delete()
    return count


@dataclass(frozen=True)
class Search:
    """Documents with every word and tag, first published on the days from `since` to `until`."""

    query: str = ""
    tags: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None

    @cached_property
    def words(self) -> list[Word]:
        return query_words(self.query)

    @property
    def terms(self) -> list[str | tuple[str, ...]]:
        if typed_words(self.query) and not self.words:
            return [tag("nothing", "")]  # punctuation alone finds nothing, rather than everything
        return [*(group for word in self.words for group in word.terms), *self.tags]

    def in_a_row(self, model: type[PublicEntry | DeskEntry]) -> Q:
        """Of the entries with the terms, those in which each word's letters stand together.

        Only a few words may be spaced in any way. The rest must stand unspaced, which the index
        can tell. Those that it can't tell even as typed come first.
        """
        as_typed = stretches(fold(self.query))
        unsettled = [word for word in self.words if not word.is_settled_by_terms]
        condition = Q()
        for at, word in enumerate(sorted(unsettled, key=lambda word: word.stretch in as_typed)):
            found = Q(pk__in=[])
            if word.stretch:
                found = Q(pk__in=model.objects.filter(terms__has=[word.stretch]).values("pk"))
            if at < MAX_PATTERNS:  # Second, so that a text is read only when the index can't tell.
                found |= Q(text__regex=word.pattern)
            condition &= found
        return condition

    @property
    def period(self) -> Q:
        bounds = {"gte": (self.since, time.min), "lte": (self.until, time.max)}
        return Q(
            *(
                (f"published_at__{lookup}", timezone.make_aware(datetime.combine(day, moment)))
                for lookup, (day, moment) in bounds.items()
                if day
            )
        )

    def narrow(self, documents: DocumentQuerySet[D]) -> DocumentQuerySet[D]:
        """For the desk only: it searches the newest revisions, drafts and masked words included."""
        documents = documents.filter(self.period)
        if not (terms := self.terms):
            return documents
        entries = DeskEntry.objects.filter(self.in_a_row(DeskEntry), terms__has=terms).values("pk")
        # By id: given a list of ids and one of revisions, SQLite would try every pair.
        return documents.filter(pk__in=Document.objects.filter(latest__in=entries).values("pk"))

    def newest_revisions(self, most: int) -> list[int]:
        """For the desk, from its index alone. Ordered by an expression, as below."""
        entries = DeskEntry.objects.filter(terms__has=self.terms).order_by((F("pk") + 0).desc())
        if not (in_a_row := self.in_a_row(DeskEntry)):
            return list(entries.values_list("pk", flat=True)[:most])
        # A batch at a time, so that a common word doesn't have every text read.
        candidates = list(entries.values_list("pk", flat=True))
        found: list[int] = []
        for start in range(0, len(candidates), most):
            batch = DeskEntry.objects.filter(in_a_row, pk__in=candidates[start : start + most])
            found += sorted(batch.values_list("pk", flat=True), reverse=True)
            if len(found) >= most:
                break
        return found[:most]

    def public_ids(self, model: type[Document]) -> QuerySet[PublicEntry, int]:
        """For readers: newest first, from the readers' index alone."""
        entries = PublicEntry.objects.filter(
            self.period, kind=model._meta.label_lower, published_at__lte=timezone.now()
        )
        in_a_row = self.in_a_row(PublicEntry)
        newest: F | Coalesce = F("published_at")
        if terms := self.terms:
            # Ordered by an expression, or PostgreSQL would walk the date index and unpack the
            # terms of every entry until it has a page of a rare word.
            newest = Coalesce("published_at", Now())
            entries = entries.filter(in_a_row, terms__has=terms)
        ids = entries.order_by(newest.desc(), "-document_id").values_list("pk", flat=True)
        if in_a_row:
            len(ids)  # Fetched now, or counting and then slicing would each read the texts.
        return ids
