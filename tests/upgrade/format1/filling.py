"""A full newsroom, made through the services of commit 7467124. Everything in it is fictional."""

from dataclasses import replace
from datetime import timedelta
from itertools import count

from django.contrib.auth.models import User
from django.utils import timezone
from reports.audits.services import request_audit

from crcheck.history.changes import change
from crcheck.korean.article import Span
from reports.articles.incoming import Incoming
from reports.articles.services import correct_article
from reports.audits.editing import FindingEdit, edit_report
from reports.audits.models import Report
from reports.audits.replies import services as replies
from reports.audits.samples import sample_articles
from reports.cards.editing import SlideEdit, edit_deck
from reports.cards.entities import signoff
from reports.cards.models import Deck
from reports.cards.models.schedule import Slot
from reports.cards.models.watchlist import WatchedName
from reports.cards.schedule.slots import save_slot
from reports.claims.editing import set_masks, set_sentences
from reports.claims.models.domains import Domain
from reports.claims.statements.services import open_check_from
from reports.review import together, workflow
from reports.review.requests import remedies
from reports.review.requests import services as requests
from reports.review.requests.erasure import erase
from reports.review.requests.filing import file_request
from reports.review.requests.forms import RequestForm
from reports.review.requests.kinds import QUESTIONNAIRES
from reports.review.roles import add_user
from reports.stories.editing import edit_story
from reports.stories.models.leanings import Leaning
from tests.support import articles, claims, stories
from tests.support.drafting import draft_deck, draft_story
from tests.support.jobs import run_due_jobs
from tests.support.newsroom import audit

# What this release shows to readers although it shouldn't, each under a word of its own.
LEAKS = {
    "second report": "탁보늬",
    "check": "육새론",
    "story": "편도담",
    "statement": "옥미르",
    "outlet": "가랑비",
    "pending": "빈다솜",
    "login": "unnamed.editor@example.org",
}
OUTLETS = [("가상일보", "news"), ("물결신문", "mulgyeol"), ("Daily Nuri", "daily-nuri")]
TOWNS = [f"{first}{second}" for first in "다라마바사아자차" for second in "온솔람빛울늘결"]
ANSWER = "취재원을 보호하려고 이름을 밝히지 않았습니다."
READER = {
    "name": "가상인",
    "email": "reader@example.org",
    "outlet": "가상일보",
    "url": "https://news.example/tip",
    "passage": "문제가 된 구절",
    "reason": "사실과 다릅니다.",
    "wording": "저희 입장은 다릅니다.",
    "learned_on": "2026-03-20",
}


def fresh(document):
    return type(document).objects.get(pk=document.pk)


class Newsroom:
    def __init__(self, clock):
        self.clock = clock
        self.numbers = count()
        self.marks = {}  # the rows that the comparison must know

    def fill(self):
        self.editor = self.user("kim", "editor", "김편집")
        self.colleague = self.user("lee", "editor", "이검토")
        self.contributor = self.user("park", "contributor", "박기여")
        self.curator = self.user("choi", "curator", "최기준")
        self.admin = self.user("jung", "admin", "정관리")
        with change(actor=self.curator, reason="등록"):
            Domain.objects.create(suffix="gaon.example", name="가온시", tier="A", kind="record")
            WatchedName.objects.create(name="가상재단")

        reports = self.in_every_state(self.report, self.reword_report)
        for _ in range(2):  # so that the list has a second page
            self.publish(self.report())
        self.wait(days=14)  # into another month of the charts
        checks = self.in_every_state(self.check, self.reword_check)
        told = self.in_every_state(self.story, self.reword_story)
        decks = self.in_every_state(lambda: self.deck(reports["published"]), self.reword_deck)
        story, check = self.linked_documents()
        self.special_reports()
        self.marked_words()
        self.outlets_replies(reports)
        self.readers_requests(reports, checks, told, decks)
        self.leaks()
        self.wait(days=4)  # Deadlines pass, and the decks so far are dated.
        self.todays_work(story, check)
        self.wait(hours=2)

    def wait(self, **period):
        self.clock.shift(timedelta(**period or {"minutes": 7}))

    def user(self, username, role, name=""):
        add_user(username=username, role=role, name=name, email=f"{role}@example.org")
        return User.objects.get(username=username)

    def do(self, service, document, actor=None, **arguments):
        """A step on the newest revision, a little later than the last."""
        self.wait()
        document = fresh(document)
        arguments |= {"actor": actor or self.editor, "revision": document.newest.number}
        if service.__module__ in {workflow.__name__, together.__name__, signoff.__name__}:
            return service(document, **arguments)
        return service(**{document._meta.model_name: document}, **arguments)

    def publish(self, document, note="", actor=None):
        if isinstance(document, Deck) and (needed := signoff.needed(fresh(document).content)):
            self.do(signoff.sign_off, document, names=[e.name for e in needed], reason="확인함")
        return self.do(workflow.approve, document, actor, reason=note)

    def in_every_state(self, draft, reword):
        public = ["published", "corrected", "pending", "withdrawn", "hidden"]
        made = {state: self.publish(draft()) for state in public}
        made["rejected"] = self.do(workflow.reject, draft(), reason="근거 부족")
        made["in review"] = reword(draft(), "검토하며 고친 문장입니다.")
        together.comment(made["in review"], actor=self.contributor, text="한 번 더 봐 주세요.")
        together.assign(made["in review"], to=self.editor, actor=self.colleague)
        made["draft"] = draft()

        reword(made["corrected"], "바로잡은 문장입니다.")
        self.publish(made["corrected"], "설명을 바로잡았습니다.", self.colleague)
        reword(made["pending"], "아직 승인하지 않은 문장입니다.")
        self.do(workflow.withdraw, made["withdrawn"], reason="내부 사유")
        workflow.hide(made["hidden"], actor=self.editor, reason="내부 사유")
        return {state: fresh(document) for state, document in made.items()}

    def article(self, name="", **fields):
        """Of a town of its own. A `name` stands in the headline and in the evidence."""
        number = next(self.numbers)
        town, (outlet, host) = TOWNS[number], OUTLETS[number % len(OUTLETS)]
        who = f"{town}군 체육회장 {name}".strip()
        body = [
            f"{who} 측이 선수 훈련비를 빼돌렸다는 의혹이 나왔다.",
            f"체육회 관계자에 따르면 {who} 측은 훈련비 {number + 2}00만 원을 횡령했다.",
            f"{town}군 체육회는 해마다 군에서 보조금 {number + 1}억 원을 받는다.",
            f"{town}군은 이날 정례 회의를 열고 {town}체육관의 보수 일정을 논의했다.",
            f"{town}군민 체육대회는 다음 달 {town}공설운동장에서 열린다.",
        ]
        return {
            "title": f"충격… {who} 횡령 의혹에 지역 발칵",
            "body": "\n".join(body),
            "outlet": outlet,
            "byline": "지역부",
            "date": "2026-03-02",
            "url": f"https://{host}.example/a/{number}",
        } | fields

    def report(self, name="", **fields):
        self.wait()
        return audit(self.article(name, **fields))

    def masked(self, report, word):
        return self.do(edit_report, report, reason="이름 가림", masked=[word])

    def reword_report(self, report, text):
        return self.do(edit_report, report, self.contributor, reason="다듬음", assessment=text)

    def check(self, *texts, voices="A+ B+", verdict="mostly_true", editor=None, **options):
        self.wait()
        town = TOWNS[next(self.numbers)]
        texts = texts or [claims.CLAIM.replace("가온", town)]
        pack = claims.pack(*texts, title=f"{town}시에서 나온 주장")
        check = claims.researched(voices, claims=pack, **options)
        return claims.ruled(check, editor or self.editor, verdict) if verdict else check

    def reword_check(self, check, text):
        return self.do(set_sentences, check, claim="C1", sentences=[(text, ["S1"])])

    def event(self, chief="박도윤"):
        """Two outlets' articles on a fire in a town of its own."""
        number = next(self.numbers)
        swaps = {"가온": TOWNS[number], "한빛": f"{TOWNS[number]}종합", "박도윤": chief}
        made = []
        for original in (stories.GAON, stories.NURI):
            fields = original | {"url": f"{original['url']}-{number}"}
            for old, new in swaps.items():
                fields |= {name: fields[name].replace(old, new) for name in ("title", "body")}
            made.append(fields)
        return made

    def story(self, event=None):
        self.wait()
        return draft_story(group=stories.group(event or self.event()), engine="rules")

    def reword_story(self, story, text):
        parts = {"explainer": [{"text": text, "sources": ["S1"]}]}
        return self.do(edit_story, story, self.contributor, parts=parts)

    def deck(self, source):
        self.wait()
        return draft_deck(source=source, engine="rules")

    def reword_deck(self, deck, text):
        content = fresh(deck).content
        slides = [SlideEdit.of(slide, content) for slide in content.slides]
        slides[1] = replace(slides[1], text=text)
        return self.do(edit_deck, deck, self.contributor, slides=slides)

    def linked_documents(self):
        """A story with an update, and a report and a check on one of its articles."""
        story = self.publish(stories.drafted())
        report = self.publish(audit(stories.GAON))
        texts = ["화재 당시 스프링클러는 작동하지 않았다.", "불은 5시간 만에 꺼졌다."]
        check = self.check(*texts, voices="A+ A- B+ C0", verdict="disputed", article=report.article)
        self.publish(check)
        self.wait(days=1)
        claims.ruled(fresh(check), self.colleague, "partly_true", "감식 결과를 확인했습니다.")
        self.publish(check, "새 자료에 따라 판정을 바꿨습니다.")

        stories.join(story.group, stories.LATER)
        draft_story(group=story.group, engine="rules")
        self.publish(story, "새 보도를 더했습니다.")
        added = fresh(story).content.sources[-1].id
        grounds = {"text": "검찰이 대표를 기소했습니다.", "sources": [added]}
        self.do(edit_story, story, parts={"state": {"stage": "indictment", "grounds": grounds}})
        self.publish(story, "기소 소식을 반영했습니다.")

        self.publish(self.check(voices=claims.PASSING, verdict="confirmed"))
        self.publish(self.check(voices="A- A- A- B- B-", verdict="false"))
        open_check_from(version=report.article, numbers=[1], actor=self.contributor)
        with change(actor=self.editor, reason="성향 분류"):
            Leaning.objects.create(
                outlet=report.article.article.outlet,
                position="centre",
                grounds="지난해 사설 50건을 살폈습니다.",
                as_of=timezone.localdate(),
            )
        return story, check

    def special_reports(self):
        secret = "피해자 김가람(17)양은 밤마다 누리공원 뒷길로 귀가했다."
        fields = self.article()
        fields["body"] += f"\n{secret}"
        start = fields["body"].index(secret)
        spans = [Span("body", start, start + len(secret))]
        finding = FindingEdit("1-5-2-a", "피해자를 알아볼 수 있습니다.", spans, ["kja_ethics_1"])
        self.publish(self.do(edit_report, audit(fields), reason="지적 추가", findings=[finding]))

        fields = self.article(byline="지역부 desk@news.example")
        fields["body"] = fields["body"].replace("관계자에", "관계자(010-0000-1234)에")
        self.publish(audit(fields))

        sample = sample_articles()[-1]
        copied = {"title": sample.title, "body": sample.body}
        first = {"outlet": "먼저신문", "url": "https://first.example/1", "date": "2026-03-13 10:00"}
        audit(copied | first)
        later = {"outlet": "가상일보", "url": "https://news.example/2", "date": "2026-03-13 11:00"}
        report = self.publish(audit(copied | later | {"title": "퇴근 뒤에도 책 빌린다"}))
        assert report.content.findings[0].compared_with

        report = self.publish(audit(articles.SOUND), actor=self.admin)  # and without an outlet
        assert not report.content.findings

    def marked_words(self):
        """Masks that hold. A deck has those of its source."""
        report = self.publish(self.masked(self.report("남궁해든"), "남궁해든"))
        self.publish(self.check("남궁해든 회장이 훈련비를 돌려줬다.", article=report.article))
        check = self.check("선우나래 의원이 버스 요금 인상에 반대했다.")
        self.publish(self.do(set_masks, check, words=["선우나래"]))
        self.publish(self.deck(check))
        story = self.story(self.event("제갈바다"))
        self.publish(self.do(edit_story, story, parts={"masked": ["제갈바다"]}))

    def ask(self, report, *, handed_over=True):
        invitation = self.do(replies.ask_outlet, report, deadline=replies.default_deadline())
        if handed_over:
            replies.confirm_handover(invitation=invitation, actor=self.editor)
        return invitation

    def answer(self, report, text, status=None):
        invitation = self.ask(report)
        self.wait(hours=1)
        answer = replies.submit_answer(invitation=invitation, text=text, sender="편집국장")
        if status:
            replies.decide_answer(answer=answer, actor=self.editor, status=status, reason="검토함")

    def outlets_replies(self, reports):
        report = reports["corrected"]
        self.answer(report, "확인을 거친 보도입니다. 010-0000-5678로 연락 주십시오.", "approved")
        answer = replies.record_answer(
            report=report, actor=self.editor, channel="phone", text="후속 보도를 내겠습니다."
        )
        replies.decide_answer(answer=answer, actor=self.editor, status="approved")
        self.answer(reports["pending"], "아직 검토 중인 반론입니다.")
        self.answer(self.publish(self.report()), "싣지 않기로 한 반론입니다.", "declined")
        self.ask(reports["published"])  # and no answer comes
        self.ask(reports["in review"], handed_over=False)
        invitation = self.ask(self.publish(self.report()))
        replies.revoke_link(invitation=invitation, actor=self.editor, reason="잘못 보냄")

    def request(self, kind, document=None):
        self.wait()
        form = RequestForm(QUESTIONNAIRES[kind], READER | {"page": document and document.pk})
        assert form.is_valid(), form.errors
        return file_request(kind=form.questionnaire.kind, answers=form.cleaned_data)

    def statement(self, document, text, kind="reply"):
        request = self.request(kind, document)
        requests.accept(request, actor=self.editor, text="싣겠습니다.")
        remedies.publish_statement(request, actor=self.editor, claimant="당사자", text=text)
        return request

    def readers_requests(self, reports, checks, told, decks):
        for documents in (reports, checks, told, decks):
            self.request("correction", documents["pending"])
            self.statement(documents["corrected"], "저희는 그런 일을 한 적이 없습니다.")
        self.statement(reports["corrected"], "무혐의 처분을 받았습니다.", "followup")
        request = self.statement(checks["published"], "내려 달라고 한 글입니다.")
        remedies.unpublish_statement(request, actor=self.editor, text="요청대로 내렸습니다.")
        request = self.request("correction", checks["published"])
        requests.refuse(request, actor=self.editor, text="사실입니다.", ground="accurate")
        erase(request, actor=self.editor)
        requests.answer(self.request("appeal"), actor=self.editor, text="살펴보고 있습니다.")
        self.request("suggestion")

        disputed = self.publish(self.report())
        self.ask(disputed)
        self.publish(self.deck(disputed))  # It is hidden with its source.
        for kind in ("legal", "correction"):
            remedies.hide_page(self.request(kind, disputed), actor=self.editor)
        request = self.request("legal", told["published"])
        remedies.hide_page(request, actor=self.editor)
        self.wait(hours=3)
        remedies.unhide_page(request, actor=self.editor)

    def leaks(self):
        """Each on articles that serve nothing else."""
        word = LEAKS["second report"]
        fields = self.article(word)
        first = self.publish(self.masked(audit(fields), word))
        self.answer(first, ANSWER, "approved")
        incoming = Incoming.from_fields(fields | {"byline": "사회부"})
        version = correct_article(
            version=first.article, incoming=incoming, actor=self.editor, reason="기자명 바로잡음"
        )
        request_audit(article=version, actor=self.editor)
        run_due_jobs()
        second = self.publish(Report.objects.get(article=version))
        self.marks["second report"] = {"id": second.pk, "answer": ANSWER}

        word = LEAKS["check"]
        report = self.publish(self.report(word))
        check = self.check(f"{word} 회장이 훈련비를 돌려줬다.", article=report.article)
        self.publish(self.do(set_masks, check, words=[word]))

        word = LEAKS["story"]
        event = [self.article(word)]
        self.publish(audit(event[0]))
        self.publish(self.do(edit_story, self.story(event), parts={"masked": [word]}))

        word = LEAKS["statement"]  # The check has this mask from the report on its article.
        report = self.publish(self.masked(self.report(word), word))
        check = self.publish(self.check("체육회는 보조금을 받는다.", article=report.article))
        self.statement(check, f"{word} 회장은 보조금과 무관합니다.")
        self.statement(self.publish(self.deck(check)), f"{word} 회장은 보조금과 무관합니다.")

        word = LEAKS["outlet"]  # Other outlets share its initial, so the list keeps that heading.
        report = self.report(outlet=f"{word}일보", url="https://drizzle.example/1")
        self.publish(self.masked(report, word))
        outlet = report.article.article.outlet
        self.marks["outlet"] = {"id": outlet.pk, "name": outlet.name, "domain": outlet.domain}

        word = LEAKS["pending"]
        self.masked(self.publish(self.report(word)), word)

        unnamed = self.user(LEAKS["login"], "editor")
        self.publish(self.report(), actor=unnamed)
        self.publish(self.check(editor=unnamed))

    def todays_work(self, story, check):
        self.ask(self.publish(self.report()))  # Its deadline is still running.
        self.publish(Deck.objects.filter(type="evergreen").earliest("pk"))
        for source, ahead in [(story, timedelta(hours=1)), (check, timedelta(days=1))]:
            deck = self.deck(source)
            save_slot(Slot(at=timezone.now() + ahead, deck=deck), actor=self.editor, reason="편성")
            self.publish(deck)
