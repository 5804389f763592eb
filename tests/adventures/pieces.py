"""Adventures and pieces of every kind, drawn at random, in words that TOML has to escape."""

from core.adventures.format import Adventure, Template
from core.basics.text import tidy
from core.battles.fights import Fight
from core.challenges import files as challenges
from core.challenges.pieces import ChallengePiece
from core.games.situations.shipped import SHIPPED
from core.prep.sheets import Character, Creature
from core.prep.tasks import TaskPiece
from core.prep.texts import ChapterPiece, Handout
from core.situations.pieces import SituationPiece

AWKWARD = ['"', '"""', "'''", "\\", "\\n", "#", "[[prep]]", "=", "a.b.c.d.e.f.g.h.i.j", "{", ",", "|", ":", "true", "7"]
WORDS = [*AWKWARD, "Ørn", "狼", "👩‍🚀", "שלום", "Goose", "TASK"]


def line(chance):
    return tidy(" ".join(["Q" + str(chance.randrange(999)), *chance.choices(WORDS, k=chance.randrange(4))]))


def passage(chance):
    return chance.choice(["\n", "\n\n"]).join(line(chance) for _ in range(chance.randrange(1, 4)))


def some(chance, **fields):
    return {name: value for name, value in fields.items() if chance.random() < 0.6}


def stats(chance):
    return [
        {"name": line(chance), "value": chance.randint(1, 4), **some(chance, magnificent=line(chance))}
        for _ in range(chance.randrange(3))
    ]


def effect(chance):
    return {"name": line(chance), "points": chance.choice(["sp", "cp"]), **some(chance, cost=2, does="damage")}


def sheet(chance, kind):
    lists = {field: stats(chance) for field in ("qualities", "talents", "skills", "stats", "other_stats")}
    fields = some(chance, emoji="🧗", description=passage(chance), gear=[line(chance)], hit_points=5, attack=2, **lists)
    return kind(name=line(chance), **some(chance, notes=passage(chance)), **fields)


def task(chance):
    terms = chance.choice(
        [
            some(chance, modifier=chance.randint(-3, 3)),
            some(chance, difficulty=13, quality="3", skill=line(chance)),
            some(chance, dice="Body", skill="Locks, 7", st=5, against=line(chance), situation=line(chance)),
            {"situations": [each.model_dump() for each in chance.sample(SHIPPED, 2)]},
        ]
    )
    return TaskPiece(name=line(chance), **some(chance, success=line(chance), who=line(chance), blind=True), **terms)


def any_piece(chance):
    enemies = [{"name": line(chance), **some(chance, count=2, hit_points=1)} for _ in range(chance.randint(1, 3))]
    piece = chance.choice(
        [
            lambda: task(chance),
            lambda: task(chance),
            lambda: Handout(name=line(chance), text=passage(chance)),
            lambda: ChapterPiece(name=line(chance)),
            lambda: Fight(name=line(chance), enemies=enemies),
            lambda: sheet(chance, chance.choice([Character, Creature])),
            lambda: SituationPiece(name=line(chance), changes=[{"ct": -1}], effects=[effect(chance)]),
            lambda: SituationPiece.of(chance.choice(SHIPPED)),
            lambda: ChallengePiece.of(chance.choice(challenges.shipped())),
            lambda: ChallengePiece(name=line(chance), goal=3, limit=3),
        ]
    )()
    return piece.but(**some(chance, notes=passage(chance)))


def any_adventure(chance):
    return Adventure(
        name=line(chance),
        game=chance.choice(["gbb", "lucky7", "tasc"]),
        rules=some(chance, criticals=False, karma_timing="after", tasc_die=12, remind_after=24),
        template=Template(skills=stats(chance), other_stats=stats(chance)),
        ways=[{"name": line(chance), "dice": 1, "effects": [effect(chance)]} for _ in range(chance.randrange(3))],
        effects=[effect(chance) for _ in range(chance.randrange(3))],
        characters=[sheet(chance, Character) for _ in range(chance.randrange(4))],
        creatures=[sheet(chance, Creature) for _ in range(chance.randrange(3))],
        prep=[any_piece(chance) for _ in range(chance.randint(1, 8))],
    )
