from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from crcheck import commands
from reports.publishing.kinds import KINDS
from reports.publishing.store import rebuild


class Command(commands.Command):
    def handle(self, **options: Any) -> None:
        for kind in KINDS.values():
            values = {
                "kind": capfirst(kind.model._meta.verbose_name_plural),
                "count": rebuild(kind),
            }
            self.progress(_("%(kind)s indexed: %(count)d.") % values)
