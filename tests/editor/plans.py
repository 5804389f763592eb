"""Plans to try the solver and the editor on."""

import random

from core.challenges.plans import Approach, Plan
from core.games.effects import Effect


def small(seed):
    """Drawn at random, with every way that approaches can hang together."""
    chance, names = random.Random(seed), ["A", "B", "C"][: 2 + seed % 2]

    def effect(name):
        points, does = chance.choice(
            [("sp", does) for does in ("progress", "lower_trouble", "lower_trouble", "unlock", "ease", "close")]
            + [("cp", "close"), ("cp", "unlock")]
        )
        target = chance.choice(names) if does in ("unlock", "ease", "close") else ""
        numbers = {"cost": chance.randint(1, 2), "amount": 3 if does == "ease" else chance.randint(1, 2)}
        return Effect(name=name, points=points, does=does, approach=target, repeatable=chance.random() < 0.3, **numbers)

    approaches = [
        Approach(
            name=name,
            skill=chance.choice(["Wits", "Grit"]),
            dice=chance.randint(2, 3),
            st=chance.randint(3, 6),
            ct=chance.randint(2, 4),
            needs=chance.randint(1, 2),
            progress=chance.randint(0, 2),
            tries=chance.choice([None, 1, 2]),
            requires=tuple(chance.sample(names[:place], chance.randint(0, min(1, place)))),
            locked=place > 0 and chance.random() < 0.3,
            effects=(effect(f"{name}1"),),
        )
        for place, name in enumerate(names)
    ]
    tracks = {"goal": chance.randint(2, 4), "limit": chance.randint(2, 4), "auto_trouble": chance.random() < 0.3}
    return Plan(name="Small", die=6, approaches=tuple(approaches), effects=(effect("All"),), **tracks)


def largest(tries=99):
    """Every list is full, and every roll has twenty things to choose from."""
    names = [f"Approach {place} ".ljust(80, "x") for place in range(10)]

    def effects(owner):
        kinds = ["ease"] * 6 + ["progress", "lower_trouble", "unlock", "ease"]
        return tuple(
            Effect(
                name=f"Effect {owner}.{n} ".ljust(80, "y"),
                points="sp",
                does=does,
                repeatable=True,
                approach=names[(owner + n) % 10] if does in ("ease", "unlock") else "",
            )
            for n, does in enumerate(kinds)
        )

    approaches = tuple(
        Approach(
            name=name,
            skill="Wits",
            description="z" * 200,
            dice=20,
            st=97,
            ct=12,
            needs=2,
            tries=tries,
            requires=tuple(names[:place]) if place > 6 else (),
            effects=effects(place),
        )
        for place, name in enumerate(names)
    )
    words = dict.fromkeys(("situation", "won", "lost"), "w" * 200)
    return Plan(name="L" * 80, goal=30, limit=30, die=100, approaches=approaches, effects=effects(10), **words)


VAULT = Plan(
    name="The Vault",
    goal=6,
    limit=4,
    die=10,
    approaches=(
        Approach(
            name="Case the joint",
            skill="Wits",
            dice=3,
            st=6,
            ct=3,
            needs=1,
            tries=2,
            effects=(
                Effect(name="Find the drain", points="sp", does="unlock", approach="Crawl in"),
                Effect(name="Learn the lock", points="sp", does="ease", amount=3, approach="Crack the vault"),
            ),
        ),
        Approach(
            name="Crack the vault",
            skill="Grit",
            dice=4,
            st=9,
            ct=4,
            needs=2,
            progress=3,
            requires=("Case the joint",),
            effects=(Effect(name="The drain floods", points="cp", cost=2, does="close", approach="Crawl in"),),
        ),
        Approach(name="Crawl in", skill="Wits", dice=3, st=7, ct=3, needs=1, progress=2, tries=1, locked=True),
    ),
    effects=(
        Effect(name="Cover your tracks", points="sp", does="lower_trouble"),
        Effect(name="The bell rings", points="cp", cost=2, does="trouble", amount=3),
    ),
)
