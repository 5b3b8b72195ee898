"""What limited a check's research, in words for readers, and only while it is still so."""

from reports.claims.content import Content
from reports.claims.planning.constraints import enforced

# A run stores these in `Content.notices`.
ARCHIVE_ONLY = "자동 검색은 편집국이 보관한 기사만 대상으로 했습니다."
SEARCH_FAILED = "실패한 검색이 있습니다. 실패한 검색은 자료가 없다는 뜻이 아닙니다."
UNREADABLE = "검색 결과 가운데 원문을 열 수 없어 살피지 못한 자료가 있습니다."
UNREAD = "Claude가 읽지 못한 검색 결과는 주장과 낱말이 겹치는지만 살폈습니다."
NOT_DRAFTED = "Claude가 자료를 정리하는 문장을 쓰지 못했습니다."


def limits_of(content: Content) -> tuple[str, ...]:
    # The other notices tell of what happened in a run, which no later change undoes.
    overtaken = {
        ARCHIVE_ONLY: any(s.provider != "archive" and not s.error for s in content.searches),
        NOT_DRAFTED: bool(content.sentences),
    }
    return (
        *(constraint.limit for constraint in enforced(content.held_to).values()),
        *(notice for notice in content.notices if not overtaken.get(notice)),
    )
