"""Passwords in addresses work as they were issued, and no error repeats them."""

import runpy
import smtplib
import traceback
from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from kombu.utils.url import parse_url as kombu_url
from redis.connection import parse_url as redis_url

from reports.operations.doctor.configuration import mail

PASSWORDS = [
    *(f"zq7{sign}xk9" for sign in "/#?@%:[ +"),
    *("12/xk9", "zq7?x=9", "zq7%ab", "/zq7#%41?@", "zq7%"),
]


@pytest.fixture
def load(monkeypatch):
    def load(module, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return runpy.run_module(f"crcheck.settings.{module}")

    return load


pytestmark = pytest.mark.filterwarnings("ignore:.*found in sys.modules")


@pytest.mark.parametrize("password", PASSWORDS)
@pytest.mark.parametrize("write", [str, lambda text: quote(text, safe="")], ids=["raw", "encoded"])
def test_a_password_arrives_whole(load, password, write):
    login = f"desk@example.org:{write(password)}@127.0.0.1"

    found = load("mail", CRCHECK_EMAIL_URL=f"smtp+tls://{login}:2525")
    server = [found[f"EMAIL_{key}"] for key in ("HOST_USER", "HOST_PASSWORD", "HOST", "PORT")]
    assert server == ["desk@example.org", password, "127.0.0.1", 2525]

    found = load("base", DATABASE_URL=f"postgres://{login}/news?sslmode=require")
    database = [found["DATABASES"]["default"][key] for key in ("PASSWORD", "NAME", "OPTIONS")]
    assert database == [password, "news", {"sslmode": "require"}]

    url = load("jobs", REDIS_URL=f"redis://:{write(password)}@127.0.0.1/1")["CELERY_BROKER_URL"]
    assert redis_url(url)["password"] == kombu_url(url)["password"] == password


def test_an_at_sign_in_an_option_is_not_taken_for_a_password(load):
    found = load("base", DATABASE_URL="postgres://me:pw@127.0.0.1:5432/news?application_name=a@b")
    database = [found["DATABASES"]["default"][key] for key in ("PASSWORD", "HOST", "OPTIONS")]
    assert database == ["pw", "127.0.0.1", {"application_name": "a@b"}]


@pytest.mark.parametrize("rest", ["me:zq7/xk9", "me:zq7xk9@127.0.0.1:port/0", "me:[zq7xk9/0"])
@pytest.mark.parametrize(
    ("module", "name", "scheme"),
    [
        ("mail", "CRCHECK_EMAIL_URL", "smtp"),
        ("base", "DATABASE_URL", "postgres"),
        ("jobs", "REDIS_URL", "redis"),
    ],
)
def test_an_unreadable_address_is_named_and_not_quoted(load, module, name, scheme, rest):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        load(module, **{name: f"{scheme}://{rest}"})
    assert "zq7" not in "".join(traceback.format_exception(refusal.value))


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtp+ssl", 465)])
def test_each_kind_of_mail_server_has_its_usual_port(load, scheme, port):
    assert load("mail", CRCHECK_EMAIL_URL=f"{scheme}://me:pw@127.0.0.1")["EMAIL_PORT"] == port


def test_the_doctor_does_not_quote_a_password_that_smtp_cannot_send(settings, monkeypatch):
    class Unconnected(smtplib.SMTP):
        def connect(self, *args):
            self.ehlo_resp, self.esmtp_features = b"ready", {"auth": "PLAIN"}
            return 220, b"ready"

    monkeypatch.setattr(smtplib, "SMTP", Unconnected)
    settings.CRCHECK_EMAIL_URL = "smtp://127.0.0.1"
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "me", "zq7한"
    [finding] = mail()
    assert finding.message == "The mail server's name, user name and password must be in ASCII."


@pytest.mark.parametrize("password", ["a@b/c?d=e", "2024/ab?x=y"])
def test_a_password_that_looks_like_a_host_with_options_is_a_password(load, password):
    found = load("mail", CRCHECK_EMAIL_URL=f"smtp+tls://me:{password}@h.test")
    assert (found["EMAIL_HOST_PASSWORD"], found["EMAIL_HOST"]) == (password, "h.test")


@pytest.mark.parametrize(
    ("rest", "password", "host"),
    [
        ("p@[::1]:5432/db?application_name=a@b", "p", "::1"),
        ("2024/ab?x=y@h.test/db", "2024/ab?x=y", "h.test"),
        ("a/b@h.test", "a/b", "h.test"),
        ("a/b@h.test?service=news", "a/b", "h.test"),
    ],
)
def test_a_databases_host_is_told_from_its_password(load, rest, password, host):
    found = load("base", DATABASE_URL=f"postgres://u:{rest}")["DATABASES"]["default"]
    assert (found["PASSWORD"], found["HOST"]) == (password, host)
