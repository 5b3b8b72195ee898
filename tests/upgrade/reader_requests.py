"""What the pages of readers' requests have gained since the release: an address, and mediation."""

import re

ADDRESS = {
    "전화번호": [
        "주소(우편물을 받을 곳)",
        "언론중재법에 따라 청구서에 적는 사항입니다. 공개하지 않습니다.",
    ],
    "Telephone number": [
        "Postal address",
        "The law requires it on a claim. We never publish it.",
    ],
}
BEFORE = {
    "정정·반론보도 청구 기간": [
        "언론사 페이지처럼 개별 글이 아닌 페이지에는 청구 사실을 표시하거나 "
        "임시조치를 할 수 없습니다. 이때에는 내용을 바로잡거나, 관련된 글에 보도문을 싣습니다."
    ],
    "Time to claim a correction or a reply": [
        "A page that is not one of our pieces, such as an outlet's, shows no notice of a claim and "
        "can't be hidden. We correct it, or publish your statement with a related piece."
    ],
    "법적 요청에 대한 답변": ["청구가 거부된 뒤의 조정 신청 기간", "최대 14일"],
    "Our answer to a legal request": ["Applying for mediation after a refusal", "At most 14 days"],
}
# The one stored claim that was refused, on 5 April 2026.
MEDIATION = {
    "처리 경과": "결정에 동의하지 않으면 협의가 이루어지지 않은 날부터 14일 이내에 "
    "언론중재위원회에 조정을 신청할 수 있습니다. 거부한 날부터 세면 2026년 4월 19일까지입니다. "
    "법원에 소를 제기할 수도 있으며, 그 기간은 따로 정해져 있습니다.",
    "What has happened": "If you disagree, you can apply to the Press Arbitration Commission for "
    "mediation within 14 days of the day on which our talks failed. Counted from this refusal, the "
    "last day is April 19, 2026. You can also go to court, where other time limits apply.",
}
EARLIER_NOTICE = ("결정에 동의하지 않으면", "If you disagree")


def with_todays_requests(answer, url):
    is_claim = re.match("/requests/new/(correction|reply|followup)/", url)
    is_refused = any(line.startswith(EARLIER_NOTICE) for line in answer["text"])
    lines = []
    for line in answer["text"]:
        lines += BEFORE.get(line, [])
        if is_refused and line in MEDIATION:
            lines.append(MEDIATION[line])
        if not line.startswith(EARLIER_NOTICE):
            lines.append(line)
        if is_claim:
            lines += ADDRESS.get(line, [])
    fields = list(answer["fields"])
    if is_claim:
        fields.insert(fields.index("phone=") + 1, "address=")
    return answer | {"text": lines, "fields": fields}
