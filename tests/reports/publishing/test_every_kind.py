"""A word in every text of every registered kind, masked from each kind in turn."""

from typing import Literal, get_args, get_origin

import pytest
from django.db import connection, models, transaction
from django.utils import timezone
from pydantic import BaseModel

from crcheck.history.changes import change
from reports.articles.models import ArticleVersion, Outlet
from reports.audits.replies import services as replies
from reports.publishing import store
from reports.publishing.building import desk_page
from reports.publishing.fields import declaration, holds_text
from reports.publishing.kinds import KINDS
from reports.review.models import Document, Event, Revision
from reports.review.models.requests import ReaderStatement
from reports.review.requests import remedies, services
from reports.review.requests.filing import file_request
from reports.stories.models.leanings import Leaning
from tests.support import stories
from tests.support.crawl import crawl, showing
from tests.support.newsroom import api_as, audit
from tests.support.samples import approved, fresh, revised, sample

WORD = "윤새솔"
FAULTY = {"title": "“충격” 가온시 물류창고 화재에 주민들 경악"}


def codes_in(value, is_code=False):
    """Ids, and whatever is declared fixed: other fields refer to these, so they can't change."""
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            is_fixed = (shown := declaration(field)) and not shown.mask
            yield from codes_in(getattr(value, name), is_fixed or name == "id")
    elif isinstance(value, tuple):
        yield from (code for item in value for code in codes_in(item, is_code))
    elif is_code and isinstance(value, str):
        yield value


def parts_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation) if get_origin(annotation) is not Literal else ():
        yield from parts_in(inner)


def planted(value, keys):
    """With the word in each text, but for `keys` and the ids that refer to them."""
    if isinstance(value, BaseModel):
        return value.model_copy(
            update={
                name: planted(getattr(value, name), keys)
                for name, field in type(value).model_fields.items()
                if name != "masked"
                and (holds_text(field.annotation) or any(parts_in(field.annotation)))
                and ((shown := declaration(field)) is None or shown.mask)
            }
        )
    if isinstance(value, tuple):
        return tuple(planted(item, keys) for item in value)
    return f"{value}{WORD}" if isinstance(value, str) and value not in keys else value


def overwrite(row, **values):
    """Past every guard: the test is about reading."""
    with connection.cursor() as cursor:
        for name, value in values.items():
            cursor.execute(
                f"UPDATE {row._meta.db_table} SET {name} = %s WHERE id = %s", [value, row.pk]
            )


def plant_in_rows(rows, *skipped):
    for row in rows:
        texts = [f for f in row._meta.fields if isinstance(f, models.CharField | models.TextField)]
        names = [f.name for f in texts if not f.choices and f.name not in skipped]
        overwrite(row, **{name: f"{getattr(row, name)}{WORD}" for name in names})


def add_statement(document, editor):
    answers = {"page": document, "email": "reader@example.org"}
    request = file_request(kind="reply", answers=answers)
    services.accept(request, actor=editor, text="싣겠습니다")
    remedies.publish_statement(request, actor=editor, claimant="독자", text="입장")


@pytest.fixture
def documents(starter, editor, monkeypatch):
    """One of each kind on the same article: corrected, answered, and with the word all over."""
    for name, value in FAULTY.items():
        monkeypatch.setitem(stories.GAON, name, value)
    article, made = audit(stories.GAON).article, {}
    for kind in KINDS.values():
        document = approved(sample(kind, editor, article), editor)
        for rule in ("verify", "verify_complete", "verify_note"):
            monkeypatch.setattr(kind, rule, lambda *args: None)
        monkeypatch.setattr(kind, "admit", lambda document, content, actor: content)
        if kind.name == "report":
            answer = replies.record_answer(
                report=document, actor=editor, channel="phone", text="답"
            )
            replies.decide_answer(answer=answer, actor=editor, status="approved")
            with connection.cursor() as cursor:
                cursor.execute("UPDATE audits_answertext SET text = %s", [f"답 {WORD}"])
        made[kind.name] = approved(revised(document, editor, masked=["가온일보"]), editor)
        made[kind.name] = approved(revised(document, editor, masked=[]), editor)
        add_statement(document, editor)
    with change(actor=editor, reason="등록"):
        outlet, today = article.article.outlet, timezone.localdate()
        Leaning.objects.create(outlet=outlet, position="centre", grounds=WORD, as_of=today)

    pages = {document.pk: desk_page(fresh(document)) for document in made.values()}
    for revision in Revision.objects.all():
        document = revision.document
        content = document.read(revision)
        codes = {*codes_in(content), *codes_in(pages[document.pk])}
        overwrite(revision, content=planted(content, codes).model_dump_json())
    plant_in_rows(ArticleVersion.objects.all(), "digest")
    for model in (Outlet, Event, ReaderStatement):
        plant_in_rows(model.objects.all())
    store.refresh(Document.objects.values_list("pk", flat=True))
    return made


def test_a_word_masked_on_any_kind_is_nowhere(documents, editor, font):
    before = crawl()
    for name, document in documents.items():
        assert WORD in before[document.get_absolute_url()], name
    assert WORD in "".join(text for url, text in before.items() if ".png" in url)

    for kind in KINDS.values():
        with transaction.atomic():
            document = fresh(documents[kind.name])
            body = {"revision": document.newest.number, "words": [WORD]}
            saved = api_as(editor).post(f"/api/v1/{kind.route}/{document.pk}/masks/", body)
            assert saved.status_code == 200, saved.content
            assert showing(WORD) == [], f"masked on a {kind.name}"
            assert Document.objects.published().count() == len(KINDS)
            transaction.set_rollback(True)
