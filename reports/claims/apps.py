from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ClaimsConfig(AppConfig):
    name = "reports.claims"
    verbose_name = _("Claim checks")
