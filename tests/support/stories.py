"""A story to test with. The event, its people, the outlets and their addresses are fictional.

Four outlets report a warehouse fire that the police are investigating. They disagree on the number
of injured, and 누리경제 alone leaves out the sprinklers.
"""

from datetime import date

from crcheck.history.changes import System
from reports.articles.incoming import Incoming
from reports.articles.services import store_article
from reports.review import workflow
from reports.stories.content import (
    Account,
    Content,
    Disagreement,
    Emphasis,
    Line,
    Moment,
    Party,
    Quote,
    Source,
    State,
    Statement,
)
from reports.stories.models import Group, Member, Story
from tests.support.newsroom import user_with

MACHINE = System("test")
TITLE = "가온시 물류창고 화재"


def article(outlet, domain, when, title, *paragraphs):
    return {
        "outlet": outlet,
        "url": f"https://{domain}/news/{when[5:10]}-{len(title)}",
        "date": f"{when}+09:00",
        "byline": "김가상 기자",
        "title": title,
        "body": "\n\n".join(paragraphs),
    }


GAON = article(
    "가온일보",
    "gaon-ilbo.example",
    "2026-03-03T09:00:00",
    "가온시 물류창고 화재로 7명 부상…경찰 수사 착수",
    "지난 2일 오후 가온시 새터동의 한빛물류 창고에서 불이 나 노동자 7명이 다쳤다.",
    "불은 창고 2개 동을 태우고 5시간 만에 꺼졌다. 화재 당시 스프링클러는 작동하지 않았다.",
    "가온경찰서는 3일 업무상 과실치상 혐의로 한빛물류에 대한 수사에 착수했다.",
    "박도윤 가온소방서장은 “정확한 화재 원인은 합동 감식으로 밝히겠다”고 말했다.",
    "창고 안전 점검의 허점을 보여 주는 대목이다.",
)
NURI = article(
    "누리경제",
    "nuri-economy.example",
    "2026-03-03T10:30:00",
    "한빛물류 가온 창고 화재, 배송 차질 불가피",
    "한빛물류의 가온시 새터동 창고에서 2일 화재가 발생해 노동자 9명이 다쳤다.",
    "소방당국은 재산 피해를 12억 원으로 추산했다. 창고 2개 동이 모두 탔다.",
    "경찰은 한빛물류 관계자를 불러 화재 원인을 수사하고 있다.",
    "한빛물류는 “배송 차질을 줄이려고 대체 창고를 마련하겠다”고 밝혔다.",
    "배송 차질은 한동안 이어질 것으로 보인다.",
)
SAEBOM = article(
    "새봄방송",
    "saebom-tv.example",
    "2026-03-03T18:00:00",
    "스프링클러 멈춘 가온시 물류창고 화재…7명 부상",
    "어제 가온시 새터동 한빛물류 창고에서 난 불로 노동자 7명이 다쳤습니다.",
    "창고의 스프링클러는 작동하지 않았습니다. 재산 피해는 12억 원으로 집계됐습니다.",
    "박도윤 가온소방서장은 “불길이 빠르게 번져 진화가 어려웠다”고 말했습니다.",
    "가온경찰서는 업무상 과실치상 혐의로 수사에 착수하고 화재 원인을 조사하고 있습니다.",
)
HANUL = article(
    "하늘신문",
    "hanul-news.example",
    "2026-03-04T08:00:00",
    "가온시 물류창고 화재 합동 감식…노조 “안전 대책 세워라”",
    "가온경찰서와 소방당국은 4일 가온시 새터동 한빛물류 창고 화재 현장에서 합동 감식을 벌였다.",
    "지난 2일 난 이 불로 노동자 7명이 다쳤고 12억 원의 재산 피해가 났다.",
    "감식반은 스프링클러가 작동하지 않은 경위를 살폈다.",
    "가온물류노조는 “회사가 안전 대책을 세워야 한다”고 주장했다.",
)
ARTICLES = (GAON, NURI, SAEBOM, HANUL)
# Not among ARTICLES: the news that arrives later.
LATER = article(
    "들녘일보",
    "deulnyeok.example",
    "2026-03-05T11:00:00",
    "검찰, 가온시 물류창고 화재 한빛물류 대표 기소",
    "가온지검은 5일 한빛물류 대표를 업무상 과실치상 혐의로 불구속 기소했다.",
    "지난 2일 가온시 새터동 한빛물류 창고에서 불이 나 노동자 7명이 다쳤다.",
    "당시 스프링클러는 작동하지 않았고 재산 피해는 12억 원이었다.",
)


def stored(fields):
    return store_article(incoming=Incoming.from_fields(fields), actor=MACHINE)


def join(group, fields):
    """Put one more article into the group, taking it out of any other. Returns its version."""
    version = stored(fields)
    Member.objects.update_or_create(article=version.article, defaults={"group": group})
    return version


def group(articles=ARTICLES, title=TITLE):
    made = Group.objects.create(title=title)
    for fields in articles:
        join(made, fields)
    return made


def source(id, fields, version=None):
    """Without a stored version, its row ids are made up."""
    return Source(
        id=id,
        article=version.article_id if version else int(id[1:]),
        version=version.pk if version else int(id[1:]),
        outlet_id=version.article.outlet_id if version else None,
        domain=fields["url"].split("/")[2],
        published=fields["date"],
        **{name: fields[name] for name in ("outlet", "title", "byline", "url")},
    )


def quote(id, words):
    """These words in the body of source S1 to S4."""
    start = ARTICLES[int(id[1:]) - 1]["body"].index(words)
    return Quote(source=id, field="body", start=start, end=start + len(words), text=words)


def line(text, sources=""):
    return Line(text=text, sources=sources.split())


def content(*, store=False, **fields):
    """A full story of ARTICLES, S1 to S4, with other `fields`. Only `store` uses the database."""
    sources = [
        source(f"S{number}", one, stored(one) if store else None)
        for number, one in enumerate(ARTICLES, 1)
    ]
    return Content(**_parts() | {"sources": sources} | fields)


def drafted(*, of=None, articles=ARTICLES, **fields):
    """An AI_DRAFT of `content(**fields)`, about the group `of` or a new one. No engine runs.

    A cause or a closed state isn't the machine's to write, so an editor adds it in revision 2.
    """
    story = Story(group=of or group(articles))
    wanted = content(store=True, **fields)
    state = wanted.state.model_copy(update={"progress": "developing", "cause": None})
    first = wanted.model_copy(update={"state": state})
    story = workflow.draft(story, content=first.to_json(), actor=MACHINE, reason="초안 작성")
    if first == wanted:
        return story
    editor = user_with("editor", f"editor{story.pk}")
    return workflow.edit(story, content=wanted.to_json(), actor=editor, revision=1, reason="현황")


def approve(story, editor, note="새 소식을 반영했습니다."):
    return workflow.approve(story, actor=editor, revision=story.newest.number, reason=note)


def _parts():
    fire = line("가온시 새터동의 한빛물류 창고에서 화재가 났습니다.", "S1 S2 S3 S4")
    probe = line("가온경찰서가 업무상 과실치상 혐의로 수사를 시작했습니다.", "S1 S3")
    seven, nine = "노동자 7명이 다쳤다.", "노동자 9명이 다쳤다."
    said = "박도윤 가온소방서장은 “정확한 화재 원인은 합동 감식으로 밝히겠다”고 말했다."
    return {
        "engine": "rules",
        "title": TITLE,
        "state": State(
            as_of=date(2026, 3, 4), stage="investigation", asks_cause=True, grounds=probe
        ),
        "summary": [
            line("3월 2일 가온시의 한빛물류 창고에서 화재가 났습니다.", "S1 S2 S3 S4"),
            line("재산 피해는 12억 원으로 보도됐습니다.", "S2 S3 S4"),
            probe,
        ],
        "explainer": [
            line("수사는 혐의가 있는지 알아보는 단계이며, 유무죄는 법원이 판단합니다.", "S1 S3"),
            line("합동 감식은 여러 기관이 현장을 함께 살펴보는 조사입니다.", "S1 S4"),
        ],
        "statements": [
            Statement(type="FACT", quote=quote("S1", "화재 당시 스프링클러는 작동하지 않았다.")),
            Statement(
                type="ATTRIBUTED_STATEMENT", quote=quote("S1", said), speaker="박도윤 가온소방서장"
            ),
            Statement(
                type="INTERPRETATION",
                quote=quote("S1", "창고 안전 점검의 허점을 보여 주는 대목이다."),
            ),
            Statement(type="CLAIM", quote=quote("S2", "배송 차질은 한동안 이어질 것으로 보인다.")),
        ],
        "timeline": [
            Moment(day=date(2026, 3, 2), line=fire, parties=["한빛물류"]),
            Moment(day=date(2026, 3, 3), line=probe, parties=["가온경찰서"]),
            Moment(day=date(2026, 3, 4), line=line("현장에서 합동 감식이 있었습니다.", "S4")),
        ],
        "parties": [
            Party(name="한빛물류", kind="body", sources=["S1", "S2", "S3", "S4"]),
            Party(name="가온경찰서", kind="body", sources=["S1", "S3", "S4"]),
            Party(name="박도윤 가온소방서장", kind="person", sources=["S1", "S3"]),
        ],
        "emphases": [
            Emphasis(outlet="가온일보", sources=["S1"], stressed=["경찰 수사"], omitted=[]),
            Emphasis(
                outlet="누리경제", sources=["S2"], stressed=["배송 차질"], omitted=["스프링클러"]
            ),
            Emphasis(outlet="새봄방송", sources=["S3"], stressed=["스프링클러"], omitted=[]),
            Emphasis(outlet="하늘신문", sources=["S4"], stressed=["안전 대책"], omitted=[]),
        ],
        "disagreements": [
            Disagreement(
                about="부상자 수",
                accounts=[
                    Account(value="7명", quotes=[quote("S1", seven)]),
                    Account(value="9명", quotes=[quote("S2", nine)]),
                ],
            )
        ],
    }
