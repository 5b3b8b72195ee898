from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import CommandParser
from django.urls import reverse
from django.utils.translation import gettext as _

from crcheck import commands
from crcheck.korean.morphemes import warm_up
from crcheck.management import database
from crcheck.management.server import Server
from crcheck.settings.environment import env
from reports.audits.samples import submit_samples
from reports.monitors.samples import start_sample_monitor
from reports.review.roles import add_user

ALL_ADDRESSES = {"0.0.0.0", "::", ""}


def url_host(host: str) -> str:
    if host in ALL_ADDRESSES:
        return "localhost"
    return f"[{host}]" if ":" in host else host


def allowed_hosts(host: str) -> list[str]:
    # On all addresses there is no telling by which name people will reach us.
    if host in ALL_ADDRESSES and not env.str("CRCHECK_ALLOWED_HOSTS", ""):
        return ["*"]
    return [*settings.ALLOWED_HOSTS, url_host(host)]


class Command(commands.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host",
            default="127.0.0.1",
            help=_("The address to listen on. By default only this computer can connect."),
        )
        parser.add_argument(
            "--port", type=int, default=8000, help=_("8000 by default; 0 picks a free port.")
        )
        parser.add_argument(
            "--samples",
            action="store_true",
            help=_("Audit a few fictional articles, and start a monitor."),
        )

    def handle(self, *args: Any, **options: Any) -> None:
        self.check()
        host = options["host"]
        # The port is taken first: a start that fails must not use up the only showing of the login.
        server = Server(host=host, port=options["port"])
        settings.ALLOWED_HOSTS = allowed_hosts(host)
        site = f"http://{url_host(host)}:{server.port}"
        if not env.str("CRCHECK_SITE_URL", ""):
            settings.CRCHECK_SITE_URL = site

        warm_up()
        self.create_first_user()
        if options["samples"]:
            submit_samples()
            start_sample_monitor()

        server.start()
        text = _("Site: %(site)s\nDesk: %(desk)s\nPress Ctrl-C to stop.")
        self.say(text % {"site": f"{site}/", "desk": site + reverse("admin:index")})
        server.wait_and_exit()

    def create_first_user(self) -> None:
        with database.setup_lock():
            if User.objects.exists():
                return
            login = add_user(username="admin", role="admin")
        text = _(
            "Your first login, shown only this once:\n"
            "  Username: %(username)s\n"
            "  Password: %(password)s\n"
            "If you lose it, run `crcheck changepassword admin`.\n"
        )
        self.say(text % {"username": login.username, "password": login.password} + "\n")

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
