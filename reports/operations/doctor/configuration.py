"""Settings that are valid, or nothing would start, and yet won't work."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from django.conf import settings
from django.core import checks
from django.core.mail import get_connection
from django.db import Error as DatabaseError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.http.request import validate_host
from django.utils.translation import gettext as _

from crcheck import disk
from crcheck.mail.services import can_send
from crcheck.management.database import describe
from ethics.models import Provision
from ethics.parsing.names import FETCHED_CODES
from reports.operations import space
from reports.operations.doctor.findings import Finding, Level

REDIS_SECONDS = 5
CALLS_PER_AUDIT = 6  # three requests, whose long replies get about twice the deadline
LOOPBACK = {"localhost", "127.0.0.1", "::1"}


def django_checks() -> Iterator[Finding]:
    """Ours are among them: the Claude engine's key and models, and the Korean font."""
    for found in checks.run_checks(include_deployment_checks=settings.CRCHECK_PRODUCTION):
        if found.level >= checks.WARNING and not found.is_silenced():
            level: Level = "error" if found.is_serious() else "warning"
            message = f"{found.msg} {found.hint or ''}".strip()
            yield Finding(level, "django", str(found.obj or found.id), message)


def schema() -> Iterator[Finding]:
    try:
        executor = MigrationExecutor(connection)
        missing = executor.migration_plan(executor.loader.graph.leaf_nodes())
    except DatabaseError as error:
        yield Finding("error", "database", "DATABASE_URL", describe(error))
        return
    if missing:
        message = _("The database isn't ready for this version. Run `crcheck setup` first.")
        yield Finding("error", "database", str(missing[0][0]), message)


def disk_space() -> Iterator[Finding]:
    if message := space.warning():
        level: Level = "warning" if disk.has_room() else "error"
        yield Finding(level, "disk", str(settings.CRCHECK_DATA_DIR), message)


def broker() -> Iterator[Finding]:
    if url := settings.CRCHECK_REDIS_URL:
        from redis import Redis, RedisError

        try:
            with Redis.from_url(
                url, socket_connect_timeout=REDIS_SECONDS, socket_timeout=REDIS_SECONDS
            ) as client:
                client.ping()
        except (RedisError, ValueError) as error:
            message = _("Redis can't be reached, so no job will start: %s") % error
            yield Finding("error", "redis", "REDIS_URL", message)
    elif settings.CRCHECK_PRODUCTION:
        message = _("Without Redis, jobs run only inside `crcheck serve`.")
        yield Finding("warning", "redis", "REDIS_URL", message)


def mail() -> Iterator[Finding]:
    if can_send():
        try:
            with get_connection():  # logs in, and sends nothing
                pass
        except UnicodeError:  # Its text would quote a character of the password.
            message = _("The mail server's name, user name and password must be in ASCII.")
            yield Finding("error", "mail", "CRCHECK_EMAIL_URL", message)
        except (OSError, ValueError) as error:
            message = _("The mail server can't be used: %s") % error
            yield Finding("error", "mail", "CRCHECK_EMAIL_URL", message)
    elif settings.CRCHECK_ALERT_EMAILS or settings.CRCHECK_PRODUCTION:
        level: Level = "error" if settings.CRCHECK_ALERT_EMAILS else "warning"
        message = _("No mail server is set, so no letter or alert is sent by e-mail.")
        yield Finding(level, "mail", "CRCHECK_EMAIL_URL", message)


def site_address() -> Iterator[Finding]:
    address = urlsplit(settings.CRCHECK_SITE_URL)
    host, message = address.hostname or "", ""
    if host in LOOPBACK:
        if settings.CRCHECK_PRODUCTION or settings.CRCHECK_HTTPS:
            message = _("Links in letters and alerts will work only on this computer.")
    elif not validate_host(f"[{host}]" if ":" in host else host, settings.ALLOWED_HOSTS):
        message = _("Its host isn't in CRCHECK_ALLOWED_HOSTS.")
    elif (address.scheme == "https") != settings.CRCHECK_HTTPS:
        message = _("It must begin with https:// when CRCHECK_HTTPS is on, and only then.")
    if message:
        yield Finding("warning", "site", "CRCHECK_SITE_URL", message)


def timeouts() -> Iterator[Finding]:
    limit = settings.CRCHECK_JOB_TIMEOUT_SECONDS
    if limit <= settings.CRCHECK_CLAUDE_DEADLINE * CALLS_PER_AUDIT:
        message = _("An audit's calls to Claude may outlast the %d seconds that a job gets.")
        yield Finding("warning", "timeouts", "CRCHECK_CLAUDE_DEADLINE", message % limit)
    if limit <= settings.CRCHECK_JOB_LEASE_SECONDS:
        message = _("A dead worker's job would wait longer than the %d seconds that a job gets.")
        yield Finding("warning", "timeouts", "CRCHECK_JOB_LEASE_SECONDS", message % limit)


def gists() -> Iterator[Finding]:
    unworded = Provision.objects.filter(retired=False, wording="")
    if count := unworded.filter(code__key__in=FETCHED_CODES).count():
        message = _(
            "Provisions with only a gist: %d. `crcheck ethics fetch` loads the published wording."
        )
        yield Finding("warning", "gists", "ethics", message % count)
    elif names := sorted(set(unworded.values_list("code_name", flat=True))):
        message = _("Cited by gist until `crcheck ethics import` loads the wording: %s.")
        yield Finding("warning", "gists", "ethics", message % ", ".join(names))
