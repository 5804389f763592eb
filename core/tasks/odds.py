"""The odds that a card shows for a task, and telling on a click whether they still hold.

A control carries a stamp for each set of odds on its card. A roll is made only if its own are among them.
"""

from base64 import urlsafe_b64encode
from hashlib import blake2s
from typing import NamedTuple

from core.engine.draft import Draft
from core.games.shape import Choice, Scene
from core.games.sheet import Sheet
from core.objects.records import Object
from core.rolls.scenes import scene_for
from core.tasks.records import Task

STAMP = 4  # characters
ELSEWHERE = -1  # in place of a menu's length, on a card that leads to the menu


class Prospect(NamedTuple):
    """A task as one object would roll it now."""

    task: Task
    scene: Scene
    setup: object
    boosts: Choice | None

    @property
    def menu(self) -> int:
        return len(self.boosts.menu) if self.boosts else 0

    def stamp(self, menu: int, named: bool = True) -> str:
        """Not `named` is for a card that gives one figure for everyone."""
        shown = repr((self.task.object if named else 0, self.setup, self.task.stakes, menu))
        return urlsafe_b64encode(blake2s(shown.encode(), digest_size=3).digest()).decode()

    def is_among(self, stamps: str) -> bool:
        mine = {self.stamp(menu, named) for menu in (self.menu, ELSEWHERE) for named in (True, False)}
        return any(stamps[start : start + STAMP] in mine for start in range(0, len(stamps), STAMP))


def prospect(draft: Draft, task: Task) -> Prospect:
    scene = task_scene(draft, task)
    if task.against and draft.get(Object, task.against).hidden:  # odds would give its sheet away
        scene = scene._replace(rival=Sheet())
    return Prospect(task, scene, task.terms.setup(scene), task.terms.boosts(scene))


def task_scene(draft: Draft, task: Task) -> Scene:
    living = draft.all(Object)
    return scene_for(draft, living.get(task.object), living.get(task.against or 0))
