from dataclasses import asdict
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from crcheck import commands
from reports.review.roles import ROLES, add_user


class Command(commands.Command):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", metavar="NAME")
        parser.add_argument("--role", required=True, choices=ROLES)
        parser.add_argument("--email", default="", help=_("Where the desk's notifications go."))
        parser.add_argument("--name", default="", help=_("The name that readers see."))
        parser.add_argument("--json", action="store_true", help=_("Print one line of JSON."))

    def handle(self, *args: Any, **options: Any) -> None:
        given = {key: options[key] for key in ("username", "role", "email", "name")}
        credentials = asdict(add_user(**given))
        if options["json"]:
            self.emit(credentials)
        else:
            text = _("Username: %(username)s\nPassword: %(password)s\nAPI token: %(token)s")
            self.stdout.write(text % credentials)
