"""Private people's names are masked from the first draft on."""

from reports.audits.drafting.jobs import WORKER
from reports.publishing.masks import marked_words
from reports.review import workflow
from tests.support.articles import SEVERAL
from tests.support.editing import Screen, fresh
from tests.support.newsroom import audit, publish

NAMED = {
    **SEVERAL,
    "title": f"{SEVERAL['title']}… 윤새봄 씨 분통",
    "body": f"{SEVERAL['body']}\n학부모 윤새봄(44)씨와 아들 한도윤(15)군은 훈련을 그만뒀다.",
}


def changed(times):
    return audit({**NAMED, "body": NAMED["body"] + "\n군의회가 다시 열렸다." * times})


def test_readers_get_no_private_name_until_an_editor_unticks_it(client, starter, editor):
    report = audit(NAMED)
    assert Screen(editor, report).data["masked"] == ["윤새봄", "한도윤"]
    urls = publish(report, editor).get_absolute_url(), f"/api/v1/reports/{report.pk}/"
    assert not any("윤새봄" in client.get(url).text for url in urls)

    Screen(editor, report).press(
        "approve", masked=["한도윤"], note="본인이 원했습니다.", acknowledge_gists="on"
    )
    assert all("윤새봄" in client.get(url).text for url in urls)


def test_unmasking_carries_to_later_drafts_until_somebody_masks_again(starter, editor):
    Screen(editor, audit(NAMED)).press("save", masked=["한도윤"])
    second = changed(1)
    assert second.content.masked == ("한도윤",)
    Screen(editor, second).press("save", assessment="고친 총평입니다.")
    third = changed(2)
    assert third.content.masked == ("한도윤",)

    Screen(editor, third).press("save", mask="윤새봄")
    assert (
        set(changed(3).content.masked) == set(fresh(third).content.masked) == {"한도윤", "윤새봄"}
    )


def test_only_a_persons_marks_hold_on_a_published_page_before_approval(client, starter, editor):
    first = audit(NAMED)
    Screen(editor, first).press("approve", masked=[], acknowledge_gists="on")
    url = first.get_absolute_url()
    second = changed(1)
    proposing = second.content.model_copy(update={"masked": ("체육회장",)})
    second = workflow.redraft(second, content=proposing.to_json(), actor=WORKER, reason="재점검")

    Screen(editor, second).press("save", assessment="고친 총평입니다.", mask="윤새봄")
    assert fresh(second).content.masked == ("체육회장", "윤새봄")
    assert ("체육회장" in client.get(url).text, "윤새봄" in client.get(url).text) == (True, False)

    Screen(editor, second).press("reject", reason="다시 볼 것 없음")
    assert fresh(second).status == "REJECTED"
    assert ("체육회장" in client.get(url).text, "윤새봄" in client.get(url).text) == (True, False)


def test_the_machines_names_hold_on_the_article_once_approved(starter, editor):
    report = publish(audit(NAMED), editor)
    assert {row.text for row in marked_words(report)} == {"윤새봄", "한도윤"}


def test_a_proposed_name_that_a_person_types_holds_at_once(starter, editor):
    report = audit(NAMED)
    assert not marked_words(report)
    Screen(editor, report).send(do="mask-typed", mask="윤새봄")
    assert [row.text for row in marked_words(report)] == ["윤새봄"]
