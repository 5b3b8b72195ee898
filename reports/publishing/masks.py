"""Which masks hold for a document. They belong to its articles, across versions and kinds.

A person's save sets them at once. One is lifted when a revision that drops it is approved, and
even then it stays for as long as another open document lists it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from crcheck.errors import BadInput
from crcheck.history.models import ChangeEntry
from crcheck.korean.text import normalise
from reports.articles.models import ArticleVersion
from reports.publishing.kinds import kind_of
from reports.publishing.masking import Masks
from reports.publishing.models import Mask
from reports.review import roles, workflow
from reports.review.content import MAX_MASK, within
from reports.review.models import UNDECIDED, Action, D, Document, Revision, Status

Secret = tuple[str, bool]  # a text, and whether it is a passage


def masks_for(document: Document, *contents: Any) -> Masks:
    """Those of its articles and of its own contents, by default the approved or else the newest."""
    document = document.specific()
    contents = contents or (document.read(document.live or document.newest),)
    [masks] = masks_for_each([(document, contents)])
    return masks


def masks_for_each(shown: Sequence[tuple[Document, Sequence[Any]]]) -> Iterator[Masks]:
    """For each document with its contents, in queries that don't grow with the documents."""
    bases = [{pk for c in contents for pk in articles_of(d, c)} for d, contents in shown]
    every = set().union(*bases)
    rows = list(_rows(every, *(document for document, _contents in shown)))
    versions = ArticleVersion.objects.filter(article__in=every)
    sources, logins = list(versions.values_list("article", "title", "body")), _logins()
    for (document, contents), articles in zip(shown, bases, strict=True):
        holders = _holders(document)
        held = (row for row in rows if row.article_id in articles or row.document_id in holders)
        secrets = {(row.text, row.is_passage) for row in held}
        texts = [text for article, *pair in sources if article in articles for text in pair]
        for content in contents:
            secrets |= _secrets(document, content)
            texts += kind_of(document).other_words(document, content)
        yield Masks(
            words=frozenset(text for text, is_passage in secrets if not is_passage),
            passages=frozenset(text for text, is_passage in secrets if is_passage),
            sources=tuple(dict.fromkeys(texts)),
            logins=logins,
        )


def articles_of(document: Document, content: Any) -> set[int]:
    kind = kind_of(document)
    articles = kind.articles(document, content)
    if source := kind.source(document):
        source = getattr(source, "as_its_kind", None) or source.specific()  # a list prefetches it
        articles |= articles_of(source, source.read(source.live or source.newest))
    return articles


def marked_words(document: Document) -> QuerySet[Mask]:
    """For the desk: the words that are masked on its articles, with the documents that set them."""
    rows = _rows(articles_of(document, document.read(document.newest)), document)
    return rows.filter(is_passage=False).select_related("document").order_by("pk")


def verify_words(document: Document, words: Iterable[str]) -> None:
    """A mistyped name would mask nothing, while the editor believed that it did."""
    if not (words := list(words)):
        return
    # The revision before counts, or taking a name out of the text and masking it would fail.
    revisions = filter(None, [document.newest, document.newest.parent, document.live])
    kind, contents = kind_of(document), list(map(document.read, revisions))
    texts = [kind.transcript(content.model_copy(update={"masked": ()})) for content in contents]
    texts += kind.other_words(document, contents[0])
    texts += marked_words(document).values_list("text", flat=True)
    versions = ArticleVersion.objects.filter(article__in=articles_of(document, contents[0]))
    for page in [document, *document.superseded.all()]:
        texts += page.events.filter(action=Action.CORRECT).values_list("reason", flat=True)
        texts += ["\n".join(row) for row in page.reader_statements.values_list("claimant", "text")]
    fields = ("title", "body", "outlet", "byline", "url", "article__outlet__name")
    texts += ["\n".join(filter(None, row)) for row in versions.values_list(*fields)]
    for word in words:
        if not word or not any(word in text for text in texts):
            raise BadInput(
                _(
                    "“%(words)s” can't be masked: it isn't in the article "
                    "or in a text shown with it."
                )
                % {"words": word}
            )


def set_words(
    document: D, *, actor: User, revision: int, words: Iterable[str], reason: str = ""
) -> D:
    """Save a revision with this list of marked words."""
    roles.require(actor, roles.EDIT)
    marked = dict.fromkeys(within(normalise(word), MAX_MASK) for word in words if word.strip())
    return workflow.edit(
        document,
        content=document.newest.content | {"masked": list(marked)},
        actor=actor,
        revision=revision,
        reason=normalise(reason) or "가릴 말 수정",
    )


def hold(document: Document) -> set[int | None]:
    """Put the newest revision's masks on its articles. Returns the articles that gained one."""
    content = document.read(document.newest)
    # An unapproved finding hides nothing elsewhere: it may yet be turned down.
    secrets = [s for s in _secrets(document, content) if document.is_published or not s[1]]
    articles: Iterable[int | None] = (secrets and articles_of(document, content)) or [None]
    wanted = {(article, *secret) for article in articles for secret in secrets}
    new = wanted - set(document.masks.values_list("article", "text", "is_passage"))
    Mask.objects.bulk_create(
        Mask(article_id=article, document=document, text=text, is_passage=is_passage)
        for article, text, is_passage in new
    )
    return {article for article, _text, _is_passage in new}


def lift(document: Document) -> set[int | None]:
    """After an approval, lift what it dropped. Returns the articles that lost a mask.

    A discarded correction is no forebear of the approved revision, so its masks stay.
    """
    approved = document.read(document.newest)
    approvals = document.events.filter(action__in=[Action.APPROVE, Action.CORRECT])
    earlier = set(approvals.exclude(revision=document.newest).values_list("revision", flat=True))
    dropped: set[Secret] = set()
    revision: Revision | None = document.newest.parent
    while revision:
        dropped |= _secrets(document, document.read(revision))
        revision = None if revision.pk in earlier else revision.parent
    if not (dropped := dropped - _secrets(document, approved)):
        return set()
    closed = ~Q(document__status__in=[*UNDECIDED, Status.PUBLISHED])
    rows = _rows(articles_of(document, approved), document).filter(Q(document=document) | closed)
    lifted = [row for row in rows if (row.text, row.is_passage) in dropped]
    Mask.objects.filter(pk__in=[row.pk for row in lifted]).delete()
    return {row.article_id for row in lifted}


def _rows(articles: set[int], *documents: Document) -> QuerySet[Mask]:
    holders = {pk for document in documents for pk in _holders(document)}
    return Mask.objects.filter(Q(article__in=articles) | Q(document__in=holders))


def _holders(document: Document) -> set[int]:
    return {d.pk for d in (document, kind_of(document).source(document)) if d and d.pk}


def _secrets(document: Document, content: Any) -> set[Secret]:
    passages = kind_of(document).hidden_passages(content)
    return {(word, False) for word in content.masked} | {(text, True) for text in passages}


def _logins() -> frozenset[str]:
    """Former ones too, since an approval keeps the name that its editor had then."""
    users = User.objects.only("username", "first_name", "last_name")
    changes = ChangeEntry.objects.filter(kind="auth.user").values_list("fields", flat=True)
    logins = {old for fields in changes for name, old, _new in fields if name == "username" and old}
    logins |= {user.username for user in users}
    return frozenset(logins - {user.get_full_name() for user in users})
