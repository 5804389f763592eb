"""What history keeps of points that a character brings along."""

from core.basics.words import Message, msg
from core.engine.events import Event
from core.engine.record import Id
from core.library.records import points_in_words


class PointsBrought(Event):
    KIND = "points_brought"

    karma: Id = 0
    fortune: Id = 0

    def sentence(self) -> Message:
        points = points_in_words(self.karma, self.fortune)
        return msg("{name} asks to bring along: {points}.", name=self.name, points=points)


class PointsLeftBehind(Event):
    KIND = "points_left_behind"

    def sentence(self) -> Message:
        return msg("{name} starts without the points from before.", name=self.name)
