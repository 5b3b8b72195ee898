"""A stored answer in today's wording: what is meant to have changed since the release, spelt out.

It imports nothing of the product. Our headline and verdict are composed here a second time, from
the stored report, so that no other sentence can pass for them.
"""

import re
from copy import deepcopy
from itertools import pairwise

from tests.upgrade.reader_requests import with_todays_requests
from tests.upgrade.stories import with_todays_stories

MASKED = r"●+|\\?\[?(?:가림|masked)\\?\]?"  # in JSON; on a page, in plain text and in Markdown
EXAMINED = {"ko": "점검한 기사", "en": "The article that we audited"}
BUS_FARES = "버스 요금"
SENSITIVE = {"1-5-2", "1-5-5"}
REWORDED_LINES = {
    "기자에게 드리는 제안": "기자에게 드리는 글",
    "Our advice": "A note to the journalist",
}
REWORDED = {
    "A gist is our own summary": "A gist is CR-Check's own summary",
    "CR-Check 페이지의 주소를": "이 사이트에 실린 글의 주소를",
}
# Starter definitions that no member of staff had edited.
REDEFINED = {
    "전문 분야의 개념을 틀리게 쓰거나": "개념과 수치를 틀리게 쓰거나",
    "1위라고 썼습니까?": "1위라고 썼거나, 오차범위 안의 변화를 상승·하락으로 내걸었습니까?",
    "거듭 보내고, 링크로 독자를": "거듭 보내고, 말머리나 링크로 독자를",
}
# Whole lines of a report's page that say nothing about the article, then or now.
FURNITURE = re.compile(
    r"점검한 기사|총평|증거|제목|본문|기사 (제목|본문)에서|이 보고서가 살핀 범위"
    r"|The article that we audited|Overall assessment|Evidence|Headline|Body"
    r"|From the article's (headline|body)|How far this report goes"
)
SEVERITY = "심각|중요|경미|Critical|Major|Minor"
# Every stored report left most questions open under these.
SUBJECTS = "균형성과 공정성, 인권과 프라이버시, 진실성과 정확성"

# Beside a check's verdict, a sentence has taken the place of the cross-check's name.
CAVEAT = {
    "ko": "지금까지 찾은 자료를 바탕으로 편집자가 내린 판정입니다. "
    "주장을 확정하기에 모자란 점은 아래에 밝힙니다.",
    "en": "The editor ruled on the sources found so far. "
    "What they lack to settle the claim is listed below.",
}
UNSETTLED = re.compile("검증 불충분|판단 보류|Not verified enough|Judgement withheld")
PASSED = re.compile("(교차 검증 통과|Cross-check passed): ")
SIGNED_VERDICT = re.compile(r"\d+년 \d+월 \d+일 \S+ 판정|Verdict by .+")
REWORDED_IN_CHECKS = {
    "미확인으로 남은 것": "근거의 한계",
    "What remains unverified": "Limits of the evidence",
    "자료가 크게 엇갈려 결론을 낼 수 없습니다.": "자료의 입장이 크게 엇갈립니다.",
    "The sources are too divided for a conclusion.": "The sources are sharply divided.",
}


class Report:
    """A published report, as the release gave it in JSON."""

    def __init__(self, snapshot, language, number):
        self.language = language
        self.stored = download(snapshot, number)["json"]
        self.findings, self.assessment = self.stored["findings"], self.stored["assessment"]
        self.outlet, self.title = (self.stored["article"][key] for key in ("outlet", "title"))
        self.labels = [finding["label"] for finding in self.findings]
        coverage = re.search(r"전체 \d+개 문항.*?아닙니다\.", self.stored["summary"])
        self.coverage = coverage[0]
        self.overview = self.stored["summary"][: coverage.start()].strip()

    @property
    def headline(self):
        whose = f"{self.outlet or '이'} 기사"
        if not self.labels:
            return f"{whose} 점검 기록"
        return f"{whose} 비평: {self.labels[0]}{' 등' if self.labels[1:] else ''}"

    @property
    def verdict(self):
        where = f"{self.outlet}의 이 기사에서" if self.outlet else "이 기사에서"
        if not self.labels:
            return (
                f"{where} 지적할 점을 찾지는 못했지만, "
                "문제가 없다거나 내용이 사실이라고 확인한 것은 아닙니다."
            )
        return f"이 기사에서 {len(self.labels)}건을 지적했습니다({', '.join(self.labels)})."

    @property
    def teaser(self):
        return self.assessment or self.verdict

    @property
    def scope(self):
        return (
            f"{'' if self.findings else self.overview} {SUBJECTS} 등에 관한 일부 항목은 이번에 "
            "판단하지 못했습니다. 판단하지 못했다는 것이 문제가 없다는 뜻은 아닙니다."
        ).strip()

    def examined(self, separator):
        """The audited headline for a list or a feed, unless repeating it would do harm."""
        for finding in self.findings:
            fields = [evidence["field"] for evidence in finding["evidence"]]
            if "title" in fields or finding["criterion"] in SENSITIVE:
                return []
        return [f"{EXAMINED[self.language]}{separator}{self.title}"]

    def is_title(self, line):
        """A page that lists the report may mask more of it."""
        return bool(re.fullmatch(".+".join(map(re.escape, re.split(MASKED, line))), self.title))

    def rewrite_markdown(self, answer):
        title, *rest = answer["text"]
        examined = f"{EXAMINED[self.language]}: {title.removeprefix('# ')}"
        answer["text"] = [f"# {self.headline}", f"**{self.verdict}**", examined, *rest]

    def rewrite_head(self, answer):
        answer["title"] = [f"{self.headline} · CR-Check"]
        meta = dict(line.split(": ", 1) for line in answer["meta"])
        meta |= dict.fromkeys(["description", "og:description"], self.teaser)
        meta |= dict.fromkeys(["og:title", "og:image:alt"], self.headline)
        meta |= {"og:image:width": 1200, "og:image:height": 630}
        meta |= {"og:image": f"{meta['og:url']}preview.png", "twitter:card": "summary_large_image"}
        answer["meta"] = sorted(f"{name}: {value}" for name, value in meta.items())
        body = f"{self.verdict} {self.assessment}".strip()
        answer["json"][0] |= {"name": self.headline, "reviewBody": body}

    def rewrite_page(self, answer):
        """The lines that the page must have, and no others. They are not put in today's order."""
        self.rewrite_head(answer)
        # The table of contents has gone.
        answer["links"] = [link for link in answer["links"] if not link.startswith("#finding-")]
        ko, old = self.language == "ko", answer["text"]
        kicker = "점검 보고서" if ko else "Audit report"
        text = [" · ".join(filter(None, [kicker, self.outlet])), self.headline, self.verdict]
        title = old.index(EXAMINED[self.language]) + 1
        for index, line in enumerate(old):
            if index == title:
                bracketed = re.sub(r"\b(가림|masked)\b", r"[\1]", line)
                text.append(f"{EXAMINED[self.language]} {bracketed}")
            elif line.startswith(self.overview) and self.coverage in line:
                # The verdict stands for the composed count of findings.
                text += filter(None, [self.assessment, self.coverage])
                text.append(" ".join([self.scope, *self.stored["notices"]]))
            elif found := re.fullmatch(rf"({SEVERITY}) (\d-\d-\d .+)", line):
                text += [found[1], f"{'기준' if ko else 'Criterion'} {found[2]}"]
            elif found := re.search(r"다\. ([^.]+일)에 (.+) 편집자가 검토하고", line):
                text += [line, f"기계가 쓴 초안 · {found[1]} {found[2]} 승인"]
            elif found := re.search(r"\. Reviewed and (approved by .+? on .+?)\. It", line):
                text += [line, f"Machine draft, {found[1]}"]
            elif len(self.labels) == 1 and line == f"1 {self.labels[0]}":
                text.append(self.labels[0])
            elif not re.fullmatch(rf"\d+ ({'|'.join(map(re.escape, self.labels))}) \w+", line):
                text.append(line)
        answer["text"] = text


def download(snapshot, number):
    return snapshot["answers"][f"anonymous ko /reports/{number}/json/"]


def with_compounds(answer, whole_list):
    """버스 요금 now finds 시내버스 요금 too: every listed check whose claims have those letters."""
    if "text" not in answer:
        checks = whole_list["json"]["results"]
        found = [c for c in checks if any(BUS_FARES in claim["text"] for claim in c["claims"])]
        answer["json"] |= {"count": len(found), "results": deepcopy(found)}
        return

    def teasers_in(text):
        titles = [at for at, line in enumerate(text) if line.endswith("에서 나온 주장")]
        starts = [at - text[at - 1].endswith(("일보", "신문")) for at in titles]  # with the outlet
        footer = max(at for at, line in enumerate(text) if line.startswith("CR-Check "))
        return [slice(*ends) for ends in pairwise([*starts, footer])]

    links = [link for link in whole_list["links"] if re.fullmatch(r"/checks/\d+/", link)]
    listed = zip(
        links, (whole_list["text"][at] for at in teasers_in(whole_list["text"])), strict=True
    )
    found = {link: lines for link, lines in listed if BUS_FARES in "".join(lines)}
    [place] = teasers_in(answer["text"])
    answer["text"][place] = [line for lines in found.values() for line in lines]
    counts = {
        "팩트체크 1건": f"팩트체크 {len(found)}건",
        "1 fact check": f"{len(found)} fact checks",
    }
    answer["text"] = [counts.get(line, line) for line in answer["text"]]
    [place] = (at for at, link in enumerate(answer["links"]) if link in links)
    answer["links"][place : place + 1] = found


def expected(snapshot, visit):
    _who, language, url = visit.split(" ", 2)
    answer = deepcopy(snapshot["answers"][visit])
    if answer["status"] != 200:
        return answer
    if visit.startswith("anonymous") and url.endswith(f"/checks/?q={BUS_FARES}"):
        with_compounds(answer, snapshot["answers"][visit.partition("?")[0]])
    answer = with_todays_stories(answer, snapshot, language)
    if "/criteria/" in url or "/provisions/" in url:
        answer = reworded(answer, REDEFINED)
    if "/checks/" in url:
        answer = check_answer(reworded(answer, REWORDED_IN_CHECKS), url, language)
    if "text" not in answer:
        return answer
    if url.startswith("/requests/"):
        answer = with_todays_requests(answer, url)
    answer["text"] = [reworded_line(line) for line in reworded(answer["text"], REWORDED)]

    def reports(pattern, lines):
        found = (re.fullmatch(pattern, line) for line in lines)
        numbers = [match[1] for match in found if match]
        shown = [n for n in numbers if download(snapshot, n)["type"] == "application/json"]
        return [Report(snapshot, language, number) for number in shown]

    if own := re.match(r"/reports/(\d+)/(markdown/)?(\?|$)", url):
        report = Report(snapshot, language, own[1])
        (report.rewrite_markdown if own[2] else report.rewrite_page)(answer)
    elif url == "/reports/feed/":
        listed = reports(r"<guid> .*/(\d+)/", answer["text"])
        answer["text"] = list(feed(answer["text"], listed))
    elif listed := reports(r"/reports/(\d+)/", answer.get("links", [])):
        answer["text"] = list(teasers(answer["text"], listed))
    return answer


def check_answer(answer, url, language):
    """Each stored verdict either passed the cross-check, or fell short of it on the same side."""

    def message(text):
        is_ruled = re.search("판정: |Verdict: ", text)
        return PASSED.sub("", UNSETTLED.sub(CAVEAT[language], text)) if is_ruled else text

    if url.endswith("/message/"):
        answer["json"]["text"] = message(answer["json"]["text"])
    elif url.endswith("/text/"):
        answer["text"] = message("\n".join(answer["text"])).split("\n")
    elif re.match(r"/checks/\d+/(\?|$)", url):
        is_short, lines = any(map(UNSETTLED.search, answer["text"])), []
        for line in answer["text"]:
            if is_short and SIGNED_VERDICT.fullmatch(line):
                lines.append(CAVEAT[language])
            lines.append(message(line))
        answer["text"] = lines
        if reviews := answer["json"][0].pop("@graph", None):  # A page has one review.
            answer["json"][0] |= reviews[0]
    return answer


def reworded(value, changes):
    if isinstance(value, dict):
        return {key: reworded(each, changes) for key, each in value.items()}
    if isinstance(value, list):
        return [reworded(each, changes) for each in value]
    if isinstance(value, str):
        for old, new in changes.items():
            value = value.replace(old, new)
    return value


def reworded_line(line):
    heading = line.removeprefix("### ")
    return line.replace(heading, REWORDED_LINES.get(heading, heading))


def teasers(lines, reports):
    """Each listed report leads with our headline and verdict."""
    waiting, report = list(reports), None
    for line in lines:
        if waiting and waiting[0].is_title(line):
            report = waiting.pop(0)
            yield from (report.headline, report.teaser, *report.examined(" "))
        elif not (report and not report.findings and line == report.stored["summary"]):
            yield line


def feed(lines, reports):
    waiting, report = list(reports), None
    for line in lines:
        if line == "<item>":
            report = waiting.pop(0)
        if report and line.startswith("<title>"):
            yield f"<title> {report.headline}"
        elif report and line.startswith("<description>"):
            ours = [report.teaser, *report.examined(": "), report.coverage]
            rest = line.partition(f"{report.stored['summary']}</p>")[2]
            yield f"<description> {' '.join(f'<p>{each}</p>' for each in ours)}{rest}"
        else:
            yield line
