import pytest

from crcheck.celery import app
from crcheck.jobs import registry, services


@pytest.fixture
def handle(monkeypatch):
    """Decorates the handler of this test's jobs."""
    return lambda function: monkeypatch.setitem(registry._handlers, "test", function)


@pytest.fixture
def enqueue():
    defaults = {"kind": "test", "payload": {}, "title": "A job", "actor": None}
    return lambda **options: services.enqueue(**defaults | options)


@pytest.fixture
def messages(monkeypatch):
    """The tasks sent to the broker."""
    sent = []
    monkeypatch.setattr(app, "send_task", sent.append)
    return sent
