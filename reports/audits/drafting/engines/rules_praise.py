"""One thing that an article verifiably does well, and that no red flag puts in doubt."""

import re
from collections.abc import Iterable

from crcheck.korean.article import ParsedArticle
from crcheck.korean.polls import find_margin
from crcheck.korean.speech import read_statements
from reports.audits.drafting.engines.base import Case

_HELPLINE = re.compile(r"(?:상담|예방)\s?전화.{0,12}?(?<!\d)(?:109|1393|1577-0199)(?!\d)")
_POLL_DETAILS = (r"\d명", r"응답률", r"전화|ARS|면접|온라인", r"\d일")
_REPLY = re.compile(r"(?:반박|해명|부인)했(?:다|습니다)\W*$")
_NAMED = re.compile(
    r"(?<![가-힣])[김이박최정강조윤장임한오서신권황안송류홍전고문양손배백허유남심노][가-힣]{2} "
    r"(?:\S+ ){1,3}\S*(?:교수|연구원|연구위원|변호사|소장|원장|대표|장관|국장|과장)$"
)


def praise(case: Case, suspected: Iterable[str]) -> str:
    article = case.article
    raised = {*suspected, *(hit.flag.question for hit in case.screening.hits)}

    def is_clear(*prefixes: str) -> bool:
        return not any(question.startswith(prefixes) for question in raised)

    if is_clear("1-5-5-e") and _HELPLINE.search(article.body):
        return "도움이 필요한 독자가 연락할 수 있도록 상담전화를 안내했습니다."
    if is_clear("1-1-5") and _discloses_poll(article):
        return "조사의 표본 크기와 방법, 응답률, 표본오차를 함께 밝혔습니다."
    if not is_clear("1-1-1", "1-1-2", "1-2-1", "1-4-2", "1-8-1"):
        return ""
    sourced = [(s.speaker.name, s.sentence) for s in read_statements(article) if s.speaker]
    speakers = {name for name, _ in sourced}
    if len(speakers) > 1 and any(_REPLY.search(sentence.text) for _, sentence in sourced):
        return "한쪽의 말만 전하지 않고 그에 대한 반박이나 해명도 함께 실었습니다."
    if is_clear("1-2-2") and sum(bool(_NAMED.search(name)) for name in speakers) > 1:
        return "취재원의 이름과 직함을 밝혀 독자가 누구의 말인지 알 수 있게 했습니다."
    return ""


def _discloses_poll(article: ParsedArticle) -> bool:
    body = article.body
    return bool(find_margin(body)) and all(re.search(detail, body) for detail in _POLL_DETAILS)
