"""The ways that a roll could be made in."""

from core.games.shape import Scene
from core.games.situations import Situation
from core.games.ways import Way


def ways_in(scene: Scene, situations: tuple[Situation, ...], tag: str) -> list[Way]:
    """The table's, then any that an effect names. `tag` is the situation that the terms name."""
    ways: list[Way] = []
    effects = [effect for situation in situations for effect in situation.effects]
    if not scene.approach:
        ways += scene.ways()
        effects += scene.effects().values()
    defined = list(ways)
    for effect in effects:
        in_force = effect.reaches(effect.skill, effect.way, tag) or any(
            situation.is_called(effect.situation) for situation in situations
        )
        if not (effect.way and in_force):
            continue
        # An effect for a way that has its own skills adds to that way, and doesn't spread it to every skill.
        if effect.skill or not any(way.is_called(effect.way) for way in defined):
            ways.append(Way(name=effect.way, skills=(effect.skill,) if effect.skill else ()))
    return list(dict.fromkeys(ways))


def way_called(name: str, ways: list[Way], skill: str) -> Way | None:
    """One that was named applies to any skill, though one that suits the skill comes first."""
    return max((way for way in ways if way.is_called(name)), key=lambda way: way.suits(skill), default=None)
