"""The odds that a card shows for a task, and telling on a click whether they still hold.

A control carries a stamp for each set of odds on its card. A roll is made only if its own are among them.
"""

from base64 import urlsafe_b64encode
from hashlib import blake2s
from typing import NamedTuple

from core.engine.draft import Draft
from core.games.shape import Choice, Scene, Terms
from core.games.sheet import Sheet
from core.objects.records import Object
from core.rolls.records import Stakes
from core.rolls.scenes import scene_for
from core.tasks.records import Task

STAMP = 4  # characters


class Prospect(NamedTuple):
    """A task as one object would roll it now."""

    roller: int | None  # None when it stands for several objects whose odds are alike
    stakes: Stakes
    terms: Terms
    scene: Scene
    setup: object  # all that decides the chances
    boosts: Choice | None

    @property
    def can_spend(self) -> bool:
        """There is a menu of points to spend on the roll."""
        return bool(self.boosts and self.boosts.menu)

    def for_anyone(self) -> "Prospect":
        nameless = self.scene.roller._replace(name="")
        return self._replace(roller=None, scene=self.scene._replace(roller=nameless))

    def stamp(self, offered: bool) -> str:
        """`offered` if the card has a menu of points to spend, or leads to one."""
        shown = repr((self.roller, self.setup, self.stakes, offered))
        return urlsafe_b64encode(blake2s(shown.encode(), digest_size=3).digest()).decode()

    def is_among(self, stamps: str) -> bool:
        """A card that offered nothing to spend holds only while there is nothing."""
        offers = (True,) if self.can_spend else (True, False)
        mine = {each.stamp(offered) for each in (self, self.for_anyone()) for offered in offers}
        return any(stamps[start : start + STAMP] in mine for start in range(0, len(stamps), STAMP))


def prospect(draft: Draft, task: Task) -> Prospect:
    scene = task_scene(draft, task)
    if task.against and draft.get(Object, task.against).hidden:  # odds would give its sheet away
        scene = scene._replace(rival=Sheet())
    return Prospect(task.object, task.stakes, task.terms, scene, task.terms.setup(scene), task.terms.boosts(scene))


def task_scene(draft: Draft, task: Task) -> Scene:
    living = draft.all(Object)
    scene = scene_for(draft, living.get(task.object), living.get(task.against) if task.against else None)
    return task.context.scene(draft, scene) if task.context else scene
