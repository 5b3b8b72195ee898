"""Provisions get their rule's id, and the amendments in their history are traced to fill it in."""

from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db import migrations, models

Records = dict[str, Any]


def trace_amendments(apps: Any, schema_editor: Any) -> None:
    history = apps.get_model("ethics", "HistoricalProvision").objects
    provisions = apps.get_model("ethics", "Provision").objects
    # The catalogue brings no wording, so a code without any was never amended.
    for code in set(history.exclude(wording="").values_list("code_id", flat=True)):
        records = list(history.filter(code_id=code).order_by("history_id"))
        for key, rule in _trace(records).items():
            if rule:
                provisions.filter(key=key).update(rule=rule)
        history.bulk_update([record for record in records if record.rule], ["rule"], 500)


def _trace(records: list[Any]) -> dict[str, str]:
    """Set each record's rule. Returns those of the newest records, by id."""
    current: Records = {}
    last_in_force: Records = {}  # by rule
    for _batch, group in groupby(records, attrgetter("history_batch")):
        written = list(group)
        after = current | {record.key: record for record in written}
        after = {key: record for key, record in after.items() if record.history_type != "-"}
        rules = _rules_after(current, after, last_in_force)
        for record in written:
            before = current.get(record.key)
            is_newest = after.get(record.key) is record
            rule = rules[record.key] if is_newest else _rule(before or record)
            record.rule = "" if rule == record.key else rule
            if is_newest and not record.retired:
                last_in_force[rule] = record
        current = after
    return {key: record.rule for key, record in current.items()}


def _rules_after(before: Records, after: Records, last_in_force: Records) -> dict[str, str]:
    from ethics.importing.matching import match_rules
    from ethics.lineage import new_rule_id

    changed = {key for key, new in after.items() if _words(new) != _words(before.get(key))}
    # A gist stays with its rule, and so does a single provision that somebody retyped.
    kept = {
        key: old
        for key, old in before.items()
        if key in after
        and (
            key not in changed
            or after[key].retired
            or (old.gist and old.gist == after[key].gist and not old.retired)
            or sum(new is not before.get(new.key) for new in after.values()) == 1
        )
    }
    rules = {key: _rule(old) for key, old in kept.items()}
    settled = {rule for key, rule in rules.items() if not after[key].retired}
    free = [old for rule, old in last_in_force.items() if rule not in settled]
    placed: list[Any] = [old for old in free if before.get(old.key) is old]
    rows = [new for key, new in after.items() if key not in kept]
    for row in rows:
        row.exact = False
    ousted = [old for old in free if before.get(old.key) is not old]
    origins = match_rules(placed, rows, is_document=True, ousted=ousted)
    for new in rows:
        # A gist goes with a rule that moves, however that was reworded.
        same_gist = [old for old in placed if old.gist and old.gist == new.gist]
        origin = same_gist[0] if len(same_gist) == 1 else origins.get(new.key)
        rules[new.key] = _rule(origin) if origin else new_rule_id(new.key, last_in_force)
    return rules


def _rule(record: Any) -> str:
    return str(record.rule or record.key)


def _words(record: Any) -> object:
    return record and (record.heading, record.wording, record.gist, record.retired)


class Migration(migrations.Migration):
    dependencies = [("ethics", "0001_initial")]

    operations = [
        *(
            migrations.AddField(
                model_name=model,
                name="rule",
                field=models.CharField(
                    blank=True, editable=False, max_length=130, verbose_name="id of its rule"
                ),
            )
            for model in ("provision", "historicalprovision")
        ),
        migrations.RunPython(trace_amendments, migrations.RunPython.noop),
    ]
