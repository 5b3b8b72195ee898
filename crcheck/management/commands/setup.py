from typing import Any

from django.utils.translation import gettext as _

import criteria.starter
import ethics.starter
import reports.articles.starter
import reports.cards.starter
import reports.claims.starter
from crcheck import commands
from crcheck.management import database, migrating
from reports.review.roles import sync_roles


class Command(commands.Command):
    needs_ready_database = False

    def handle(self, *args: Any, **options: Any) -> None:
        with database.setup_lock():
            migrating.migrate()
            ethics.starter.load_starter()
            criteria.starter.load_starter()
            reports.articles.starter.load_starter()
            reports.claims.starter.load_starter()
            reports.cards.starter.load_starter()
            sync_roles()
            database.mark_ready()
        if options["verbosity"]:
            self.progress(_("The database is ready."))
