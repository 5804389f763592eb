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


class Prospect(NamedTuple):
    """A task as one object would roll it now."""

    task: Task
    scene: Scene
    setup: object
    boosts: Choice | None

    @property
    def can_spend(self) -> bool:
        """There is a menu of points to spend on the roll."""
        return bool(self.boosts and self.boosts.menu)

    def stamp(self, offered: bool, named: bool = True) -> str:
        """`offered` if the card has that menu or leads to it. Not `named` if it gives one figure for everyone."""
        shown = repr((self.task.object if named else 0, self.setup, self.task.stakes, offered))
        return urlsafe_b64encode(blake2s(shown.encode(), digest_size=3).digest()).decode()

    def is_among(self, stamps: str) -> bool:
        """A card that offered nothing to spend holds only while there is nothing."""
        offers = (True,) if self.can_spend else (True, False)
        mine = {self.stamp(offered, named) for offered in offers for named in (True, False)}
        return any(stamps[start : start + STAMP] in mine for start in range(0, len(stamps), STAMP))


def prospect(draft: Draft, task: Task) -> Prospect:
    scene = task_scene(draft, task)
    if task.against and draft.get(Object, task.against).hidden:  # odds would give its sheet away
        scene = scene._replace(rival=Sheet())
    return Prospect(task, scene, task.terms.setup(scene), task.terms.boosts(scene))


def task_scene(draft: Draft, task: Task) -> Scene:
    living = draft.all(Object)
    return scene_for(draft, living.get(task.object), living.get(task.against or 0))
