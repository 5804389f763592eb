"""1.0.0 kept English in a battle's history."""

import pytest

import core.features  # noqa: F401
from core.battles import events
from core.battles.records import Alias
from core.engine.events import Event
from core.engine.upgrades import upgraded_event

ORC = {"object": 3, "name": "Orc"}


@pytest.mark.parametrize(
    ("stored", "event"),
    [
        (
            {"kind": "hit", "name": "Unknown 2", "other": "Unknown", "total": 1},
            events.Hit(mask=2, by=Alias(mask=1), hp=1),
        ),
        (
            {"kind": "missed", "object": 3, "name": "Unknown", "other": "Ada"},
            events.Missed(object=3, name="Unknown", by=Alias(name="Ada")),
        ),
        (
            {"kind": "soaked", **ORC, "text": "6 + 4 -2 endurance", "total": 8},
            events.Soaked(**ORC, dice=(6, 4), endurance=-2, total=8, needed=8),
        ),
        (
            {"kind": "unsoaked", **ORC, "text": "by luck", "total": 3},
            events.Unsoaked(**ORC, note="by luck", total=3, needed=8),
        ),
        (
            {"kind": "hit_shrugged", **ORC, "other": "the GM acted for the player", "total": 2},
            events.HitShrugged(**ORC, hp=2, by_gm=True),
        ),
        ({"kind": "fate", **ORC, "text": "left untold"}, events.FateWritten(**ORC)),
        ({"kind": "fate", **ORC, "text": "Flees"}, events.FateWritten(**ORC, fate="Flees")),
    ],
)
def test_it_becomes_values(stored, event):
    upgraded = Event.of_its_kind(upgraded_event(stored, 1))
    assert upgraded == event and str(upgraded.sentence())
