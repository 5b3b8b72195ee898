"""The stand-in's default replies to the audit's three requests: a no to everything, unless told."""

import re

from tests.support.claude_rules import require, schema_of

EXPLANATION = "기사가 내세운 내용을 뒷받침하는 근거가 없어 독자가 사실을 잘못 알 수 있습니다."
CHARGE = "근거 없는 내용을 사실처럼 썼다"
REMEDY = "당사자에게 확인한 뒤에 썼어야 합니다."
REASON = "기사 전체를 읽어 보면 이 문항에 해당하지 않습니다."
OBJECTION = "통상적인 표현으로 볼 여지가 있습니다."
VERDICT = "확인된 사실보다 앞서 나간 표현이 있어 기사를 그대로 믿기 어렵습니다."
VIEWS = {
    "to_journalist": "당사자의 설명을 받아 덧붙여 주시기 바랍니다.",
    "lesson": "주장과 사실은 다릅니다. 누가 확인한 말인지 찾아봅시다.",
    "discussion": ["이 기사에서 확인된 사실은 무엇일까요?"],
}

# A question in phase 2's prompt, and the first provision offered for it.
ASKED = re.compile(r"^\[([^\]]+)\] .*\n문장 ([\d,]*) 조항 (\d+)", re.MULTILINE)


class Auditor:
    def __init__(self):
        self.writing = {}  # replaces `headline`, `verdict` or `praise`
        self.views = {}  # replaces fields of every finding's views
        self._sentences = {}
        self._rulings = {}
        self._cleared = {}
        self._cannot_tell = []

    def confirm(self, question, /, *sentence_numbers, **ruling):
        """Yes in phase 1, upheld in phase 2 with the first provision on offer.

        Keywords replace fields of the ruling. What only the rules suspected is upheld too.
        """
        self._sentences[question] = list(sentence_numbers)
        self._rulings[question] = ruling
        self._cleared.pop(question, None)

    def doubt(self, question, /, *sentence_numbers, **ruling):
        doubtful = {"ruling": "doubtful", "objection": OBJECTION}
        self.confirm(question, *sentence_numbers, **doubtful | ruling)

    def drop(self, question, /, *sentence_numbers, reason=REASON):
        """Yes in phase 1, cleared in phase 2."""
        self._sentences[question] = list(sentence_numbers)
        self._cleared[question] = reason

    def cannot_tell(self, *questions):
        self._cannot_tell += questions

    def reply(self, request):
        fields = (schema_of(request.body) or {}).get("properties", {})
        if "faults" in fields:
            return self._rule(ASKED.findall(request.user))
        if "views" in fields:
            return self._write(request.user)
        require("cannot_tell" in fields, "the stand-in needs a scripted answer for this request")
        yes = [{"question": key, "sentences": numbers} for key, numbers in self._sentences.items()]
        return {"yes": yes, "cannot_tell": self._cannot_tell}

    def ruling(self, question, provision, lines=()):
        return {
            "id": question,
            "same": [],
            "ruling": "upheld",
            "severity": "major",
            "lines": self._sentences.get(question, list(lines)),
            "grounds": [provision],
            "explanation": EXPLANATION,
            "charge": CHARGE,
            "remedy": REMEDY,
            "rewrite": "",
            "objection": "",
            **self._rulings.get(question, {}),
        }

    def _rule(self, asked):
        faults, cleared = [], []
        for key, lines, provision in asked:
            if key in self._cleared:
                cleared.append({"id": key, "reason": self._cleared[key]})
            else:
                faults.append(self.ruling(key, int(provision), map(int, re.findall(r"\d+", lines))))
        return {"faults": faults, "cleared": cleared}

    def _write(self, user):
        outlet = re.search(r"<outlet>\n(.*)", user)[1]
        keys = re.findall(r"<finding>\n\[([^\]]+)\]", user)
        return {
            "headline": f"{outlet or '이 기사'}, {CHARGE}",
            "verdict": VERDICT,
            "praise": "",
            "views": [{"id": key, **VIEWS, **self.views} for key in keys],
            **self.writing,
        }
