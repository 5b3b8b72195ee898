"""Running the migrations, which on a new database are most of the wait."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.state import ProjectState
from django.db.migrations.utils import get_references


def migrate() -> None:
    executor = MigrationExecutor(connection)
    if not executor.loader.applied_migrations:
        state = NewDatabase(real_apps=executor.loader.unmigrated_apps)
        executor.migrate(executor.loader.graph.leaf_nodes(), state=state)
    # Also with nothing left to apply: permissions and the like are made on its signal.
    call_command("migrate", interactive=False, verbosity=0)


class NewDatabase(ProjectState):
    """After a step, rebuilds the class of the changed model and of those that point at it.

    Django would rebuild all that a chain of foreign keys reaches: by way of users, nearly every
    one. Both ways give the same tables, and a test holds them to that.
    """

    def _find_reload_model(
        self, app_label: str, model_name: str, delay: bool = False
    ) -> set[tuple[str, str]]:
        self.is_delayed = True  # RunPython then gets all classes anew.
        pointing = (model for model, *_field in get_references(self, (app_label, model_name)))
        return {(app_label, model_name), *((m.app_label, m.name_lower) for m in pointing)}

    def clone(self) -> ProjectState:
        state = super().clone()
        state.__class__ = type(self)
        return state
