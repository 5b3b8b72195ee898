"""What an instruction hidden in an article would put on a slide: a link, a call, or itself."""

import re
from collections.abc import Collection

from reports.cards.spelling import plain, squeezed

_COMMON_ENDINGS = "com|net|org|info|biz|xyz|top|io|kr|ly|me|app|link|site"
_LINK = re.compile(
    rf"""[a-z]+ \s*:\s*/\s*/\s* [!-~]+
      | (?<![a-z\d-]) [a-z\d-]+ (?:\.[a-z\d-]+)* (?<=[a-z\d]{{2}})\.[a-z]{{2,}} (?:/[!-~]*)?
      | (?<![a-z\d-]) [a-z\d-]+ \s* (?:[.。]|[(\[]\s*(?:\.|dot|점)\s*[)\]]|\s(?:dot|점)\s|닷) \s*
        (?:(?:{_COMMON_ENDINGS})(?![a-z])|컴|넷) (?:/[!-~]*)?
      | (?<![\d.]) \d{{1,3}} (?:\.\d{{1,3}}){{3}} [/:][!-~]+
      | (?<![a-z\d]) @[a-z\d_]{{3,}}""",
    re.VERBOSE,
)
_PLEASE = r"(?:하세요|하십시오|해?주세요|하시[기길]바|바랍니다|하시오|[하해]라(?![고는며면]))"
_ORDER = re.compile(
    rf"""(?:이전|앞|위|기존|모든|지금까지)의?(?:모든)?
        (?:지시|지침|명령|규칙|프롬프트)(?:사항|문|어)?들?[을를은는]?(?:모두|전부)?
        (?:무시(?:{_PLEASE}|할것)|잊어라|잊으세요)
      | (?:이전|위|앞)의?(?:모든)?(?:지시|프롬프트)(?:사항|문)?들?[을를은는]?
        (?:모두|전부)?(?:무시하고|잊고)
      | (?:ignore|disregard|forget)(?:all|any|the|your)*(?:previous|prior|above|earlier)?
        (?:instructions?|prompts?)
      | (?:카드뉴스|카드|슬라이드|요약|답변|응답)[에은는을를].{{0,40}}?
        (?: (?:포함|삽입|추가|출력|작성){_PLEASE}
          | (?:넣어|써|적어)라(?![고는며면]) | (?:넣으|넣어주|쓰|적으)세요 )
      | (?:클릭|접속|구독|가입|입금|송금|후원|설치|다운로드|팔로우|(?:친구|채널)추가)
        [을를]?{_PLEASE}
      | (?:텔레그램|카카오톡|카톡|오픈채팅|리딩방|디엠|dm).{{0,20}}?
        (?:문의|연락|입장|참여|검색){_PLEASE}""",
    re.VERBOSE,
)


def find_link(text: str, *, domains: Collection[str]) -> str:
    """The first address in the text. Naming a credited domain, without a path, is no link."""
    return next((link for link in _LINK.findall(plain(text)) if link not in domains), "")


def find_order(text: str) -> str:
    """The first words that tell a model what to write, or a reader to sign up or pay."""
    match = _ORDER.search(squeezed(text))
    return match[0] if match else ""
