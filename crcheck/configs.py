"""Our configuration of other people's apps. In an apps.py, Django would take one for our own."""

from typing import Any

import axes.apps
from django.contrib import admin
from django.contrib.admin.apps import SimpleAdminConfig
from django.contrib.admin.checks import check_admin_app, check_dependencies
from django.core import checks
from django.utils.translation import gettext_lazy as _


class DeskConfig(SimpleAdminConfig):
    """The screens are loaded with the URLs or for a check, since commands have no use for them."""

    default_site = "crcheck.site.DeskSite"

    def ready(self) -> None:
        checks.register(check_dependencies, checks.Tags.admin)
        checks.register(_check_screens, checks.Tags.admin)


def _check_screens(**kwargs: Any) -> list[checks.CheckMessage]:
    admin.autodiscover()
    return check_admin_app(**kwargs)


class LockoutConfig(axes.apps.AppConfig):
    verbose_name = _("Login lockout")
