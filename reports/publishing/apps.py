from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.module_loading import autodiscover_modules


class PublishingConfig(AppConfig):
    name = "reports.publishing"

    def ready(self) -> None:
        from reports.publishing import receivers

        autodiscover_modules("kind")
        post_migrate.connect(receivers.catch_up, sender=self)
