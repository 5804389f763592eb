"""Bringing what earlier releases stored to today's form."""

import re

from core.engine.upgrades import Stored, name_fields, upgrade

name_fields("handed_over", person="person")
name_fields("rule_changed", value="text")


@upgrade(to=2, event="rule_changed")
def _setting_is_a_value(event: Stored) -> None:
    said = event["value"]
    if said in ("on", "off"):
        event["value"] = said == "on"
    elif re.fullmatch("[0-9]{1,3}", str(said)):
        event["value"] = int(said)
