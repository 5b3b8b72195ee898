import pytest

from reports.review.requests.filing import file_request
from reports.review.requests.forms import RequestForm
from reports.review.requests.kinds import QUESTIONNAIRES


@pytest.fixture
def mailing(settings):
    settings.CRCHECK_EMAIL_URL = "smtp://mail.example"


@pytest.fixture
def answers():
    """A fictional reader's answers to every question but which page."""
    return {
        "name": "가상인",
        "email": "reader@example.org",
        "phone": "010-0000-1234",
        "address": "가상시 지어낸로 0",
        "outlet": "가상일보",
        "url": "https://news.example/1?a=b&c=d",
        "passage": "문제가 된 <b>구절</b>",
        "reason": "사사로운 사정",
        "wording": "저희 입장은 다릅니다",
        "learned_on": "2020-01-31",
    }


@pytest.fixture
def file(db, answers):
    def file(kind, document=None, **changes):
        data = {**answers, "page": document.pk if document else "", **changes}
        form = RequestForm(QUESTIONNAIRES[kind], data)
        assert form.is_valid(), form.errors
        return file_request(kind=form.questionnaire.kind, answers=form.cleaned_data)

    return file
