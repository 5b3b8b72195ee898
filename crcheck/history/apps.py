from django.apps import AppConfig
from django.db.models.signals import pre_save
from django.utils.translation import gettext_lazy as _


class HistoryConfig(AppConfig):
    name = "crcheck.history"
    verbose_name = _("Accountability")

    def ready(self) -> None:
        from crcheck.history.accounts import recording, revocation
        from crcheck.history.log import writing

        writing.connect()
        # First, or the log would tell of a revoked token twice.
        pre_save.connect(revocation.revoke_access, sender="auth.User")
        recording.connect()
