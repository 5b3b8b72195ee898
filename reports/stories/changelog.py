"""What people did to groups. Where the machine put an article is no change worth logging."""

from django.utils.translation import gettext_lazy as _

from crcheck.desk import READ
from crcheck.history.log.sources import Source, register
from reports.stories.models import Group


class Groups(Source):
    permission = READ
    actions = {
        "rename_group": _("Group renamed"),
        "merge_groups": _("Groups merged"),
        "split_group": _("Group split"),
        "move_articles": _("Articles moved"),
    }
    field_labels = {"articles": _("articles"), "group": _("event group")}


register(Group, Groups)
