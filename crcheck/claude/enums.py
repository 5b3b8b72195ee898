"""Structured output holds an enum to its values, but not to their case."""

import json
from typing import Any


def with_enum_case(text: str, schema: dict[str, Any]) -> str:
    """The JSON with each enum value spelled as the schema has it. Other text is left alone."""
    try:
        return json.dumps(_respelled(json.loads(text), schema, schema.get("$defs", {})))
    except (ValueError, RecursionError):
        return text


def _respelled(value: Any, node: dict[str, Any], definitions: dict[str, Any]) -> Any:
    if "$ref" in node:
        node = definitions[node["$ref"].rpartition("/")[2]]
    for option in node.get("anyOf", ()):
        value = _respelled(value, option, definitions)
    if isinstance(value, dict):
        fields = node.get("properties", {})
        return {key: _respelled(v, fields.get(key, {}), definitions) for key, v in value.items()}
    if isinstance(value, list):
        return [_respelled(item, node.get("items", {}), definitions) for item in value]
    choices = node.get("enum", [node.get("const")])
    if isinstance(value, str) and value not in choices:
        return next(
            (c for c in choices if isinstance(c, str) and c.lower() == value.lower()), value
        )
    return value
