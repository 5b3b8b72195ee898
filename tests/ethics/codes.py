"""A fictional code, and a short way to import it."""

from crcheck.history.changes import System
from ethics.importing.files import Stated, read_file
from ethics.importing.services import import_codes
from ethics.models import Code, Edition, Provision

TITLE = "가상 날씨보도준칙"
PREAMBLE = "이 준칙은 시험을 위해 지어낸 것이다."
LEAD = "기자는 예보를 전할 때 독자가 하루를 준비할 수 있게 돕는다."
RAIN = ("강수 확률", "비가 올 확률은 숫자로 밝히고 반올림한 사실을 함께 적는다.")
STORM = ("태풍 경로", "태풍의 예상 진로는 하나로 단정하지 말고 범위로 보여 준다.")
HEAT = ("폭염 안내", "무더위 기사에는 가까운 쉼터를 찾는 방법을 덧붙인다.")
SNOW = ("적설량", "눈이 쌓인 깊이는 관측소 이름과 측정 시각을 곁들여 쓴다.")
SECOND = "틀린 예보는 이튿날 같은 자리에서 바로잡는다."


def code_text(*clauses, dated="2024년 3월 1일 제정"):
    clauses = clauses or (RAIN, STORM, HEAT)
    items = [f"{chr(ord('①') + n)} ({name}) {rule}" for n, (name, rule) in enumerate(clauses)]
    return "\n".join([TITLE, PREAMBLE, "제1조(예보)", LEAD, *items, f"제2조(정정) {SECOND}", dated])


def read(content, name="code.txt", **stated):
    data = content.encode() if isinstance(content, str) else content
    return read_file(name, data, Stated(**stated))


def load(content, name="code.txt", *, overwrite=False, retire=False, **stated):
    incoming = read(content, name, **stated)
    return import_codes(
        incoming=incoming, actor=System("test"), reason="시험", overwrite=overwrite, retire=retire
    ).plan


def provision(suffix):
    return Provision.objects.get(key=f"{Code.objects.get(name=TITLE).key}_{suffix}")


def versions():
    return [model.history.count() for model in (Code, Edition, Provision)]


def published_texts(shared_data):
    """The real documents that hold the catalogue's codes."""
    folder = shared_data / "ethics"
    paths = [folder / "press-codes.md", *sorted(folder.glob("internet-newspaper-*.txt"))]
    return [path.read_text(encoding="utf-8") for path in paths]
