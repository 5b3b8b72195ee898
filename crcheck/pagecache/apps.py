from django.apps import AppConfig
from django.db.models.signals import post_delete, post_migrate, post_save, pre_migrate


class PageCacheConfig(AppConfig):
    name = "crcheck.pagecache"

    def ready(self) -> None:
        from crcheck.pagecache import old_triggers, stamps, watched

        for model in watched.stamped_models():
            post_save.connect(stamps.stamp_write, sender=model)
            post_delete.connect(stamps.stamp_write, sender=model)
        pre_migrate.connect(old_triggers.drop, sender=self)
        post_migrate.connect(stamps.stamp_migration, sender=self)
