from crcheck.history.changes import System
from reports.review import workflow
from tests.toy.models import Memo


def sample(editor, article, **fields):
    content = {"title": "창고 화재 보도 메모", "text": "취재원을 밝히지 않았다.", "aside": "속말"}
    memo = Memo(article=article)
    return workflow.draft(memo, content=content | fields, actor=System("test"), reason="메모")
