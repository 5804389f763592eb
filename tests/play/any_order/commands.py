"""The commands that people try, with options drawn from what is at the table."""

from itertools import count, product

# Free text is a word that is used only once, so that wherever it shows, it is plain where it came from.
SYLLABLES = [consonant + vowel for consonant, vowel in product("bdfgkmpvz", "aiou")]
WORDS = len(SYLLABLES) ** 2


class Commands:
    def __init__(self, random):
        self.random, self._words = random, count()

    def word(self):
        first, second = divmod(next(self._words) * 385 % WORDS, len(SYLLABLES))
        return f"Q{SYLLABLES[first]}{SYLLABLES[second]}{self.random.choice(SYLLABLES)}x"

    def pick(self, weighted):
        _, command, options = self.random.choices(weighted, [weight for weight, *_ in weighted])[0]
        return command, {key: value for key, value in options.items() if value is not None}

    def either(self, *values):
        return self.random.choice(values)

    def rarely(self, value=True):
        return self.either(value, None, None, None)

    def for_a_player(self, own, visible):
        """Mostly about their own objects, and never about one that they can't know of."""
        either, rarely, word = self.either, self.rarely, self.word()
        who = either(None, *own, *own, *visible[:1]) if own else None
        roll = {"object": who, "what": either(word, word, "Dig"), "private": rarely()}
        return self.pick([
            (2 if own else 40, "object create", {"name": word}),
            (4, "gbb", roll | {"karma": rarely(1), "modifier": rarely(-1)}),
            (4, "lucky7", roll | {"quality": either("1", "4", "Grit"), "difficulty": 14, "choose": rarely()}),
            (4, "tasc", roll | {"dice": either("3", "6"), "skill": either("0", "1", "Grit", "Fighting")}),
            (4, "attempt", {"object": who, "what": word, "system": either("gbb", "lucky7", "tasc")}),
            (1, "roll", roll | {"dice": either("2d6+Grit", "d20")}),
            (2, "challenge try", {"object": who, "approach": "Row"}),
            (2, "object stat", {"object": who, "name": "Grit", "value": either(1, 2, 3)}),
            (2, "object stat", {"object": who, "name": either("Fighting", "Agility"), "value": either(0, 1, 2)}),
            (2, "object join", {"object": who, "group": "Crew"}),
            (1, "object edit", {"object": who, "emoji": either("🧗", "🎩")}),
            (1, "object stat", {"object": who, "name": "Gold", "value": 7, "kind": "other"}),
            (1, "object leave", {"object": who}),
            (1, "object use", {"object": who or "Ada"}),
            (1, "damage add", {"object": who, "note": word}),
            (1, "fortune", {}),
            (1, "prep", {}),
            (1, "library", {}),
            (1, "say", {"object": who, "line": word}),
            (1, "note", {"text": either(word, word, None), "private": either(True, None)}),
            (1, "recap", {}),
            (3, "play", {}),
            (1, "battle show", {}),
            (1, "gm karma", {"object": who or "Ada", "amount": 1}),
        ])  # fmt: skip

    def that_changes_odds(self, name):
        either = self.either
        return self.pick([
            (5, "gm modifier", {"object": name, "value": either(-3, -1, 2), "reason": self.word()}),
            (2, "object stat", {"object": name, "name": "Grit", "value": either(1, 2, 3)}),
            (1, "campaign rules", {"criticals": either(True, False), "lucky7_dice": either("quality", "quality+1")}),
        ])  # fmt: skip

    def for_the_gm(self, stored, players):
        either, rarely, word = self.either, self.rarely, self.word()
        names = [obj.name for obj in stored.living] or ["Ada"]
        hidden = [obj.name for obj in stored.objects.values() if obj.hidden] or names
        groups = [obj.name for obj in stored.living if obj.is_group] or names
        due = [
            obj.name for obj in stored.living for task in stored.tasks.values() if task.shelf and task.object == obj.id
        ]
        battle = next((battle for battle in stored.battles.values() if not battle.over), None)
        fighters = [stored.objects[each.object].name for each in (battle.fighters if battle else ())] or names
        anyone, other, fighter = either(*names), either(*names), either(*fighters)
        task = {
            "object": either(anyone, anyone, None, f"{anyone}, {other}"),
            "what": either(word, word, word, "Dig"),
            "blind": rarely(),
        }
        skill = either("0", "0", "2", "Grit")
        manner = {"skill": either("Fighting", "Fighting, Agility, Grit", None), "way": rarely("All out")}
        modifier = {"object": either(*due, anyone), "value": either(-3, -1, 2), "reason": word}
        grant = {"object": either(anyone, anyone, hidden[0]), "reason": word}
        made = {"name": word, "hidden": either(True, True, None), "player": rarely(either(*players))}
        rule, values = either(
            ("remind_after", (0, 24)),
            ("karma_timing", ("before", "after")),
            ("lucky7_dice", ("quality", "quality+1")),
            *((rule, (True, False)) for rule in ("criticals", "self_rolls", "soak")),
        )
        return self.pick([
            (6, "task gbb", task | {"modifier": either(-1, 0, 2)}),
            (4, "task lucky7", task | {"difficulty": 12, "quality": either("2", "3", "Grit", None), "skill": skill}),
            (4, "task tasc", task | {"dice": "5", "skill": skill, "needs": either(1, 2)}),
            (3, "task tasc", task | manner | {"against": rarely(other)}),
            (1, "effect add", {"name": word, "points": "SP", "skill": rarely("Grit"), "way": "Sly"}),
            (1, "effect ways", {}),
            (3, "task tasc", task | {"against": other, "against_dice": "3", "skill": skill}),
            (4, "gm modifier", modifier | {"lasts": rarely("until cleared")}),
            (1, "gm clear", {"object": anyone}),
            (3, "gm karma", grant | {"amount": either(2, 2, -1)}),
            (3, "gm fortune", grant | {"amount": either(1, 1, -1)}),
            (2, "damage add", {"object": anyone, "note": word}),
            (1, "damage heal", {"object": anyone, "note": "1"}),
            (2, "gbb", {"object": rarely(anyone), "what": word, "private": rarely()}),
            (2 if len(names) > 4 else 12, "object create", made),
            (2, "object reveal", {"object": either(*hidden)}),
            (1, "object give", {"object": anyone, "player": either(*players)}),
            (1, "object kill", {"object": anyone}),
            (2, "object split", {"object": anyone}),
            (2, "object merge", {"object": anyone, "into": other, "karma": rarely(0)}),
            (2, "object join", {"object": anyone, "group": either(*groups)}),
            (2, "object disband", {"group": either(*groups)}),
            (1 if battle else 8, "battle start", {"system": either("gbb", "lucky7", "tasc")}),
            (4, "battle add", {"object": either(anyone, anyone, word), "hp": either(1, 2)}),
            (1, "battle add", {"object": either(anyone, word), "count": 2, "attack": rarely(2)}),
            (2, "battle hp", {"object": fighter, "value": either(0, 0, 1)}),
            (1, "battle remove", {"object": fighter}),
            (2, "battle next", {}),
            (2, "battle show", {}),
            (1, "battle end", {}),
            (1, "challenge show", {}),
            (3, "task gbb", task | {"object": either(anyone, None, word), "success": self.word(), "later": True}),
            (1, "task lucky7", task | {"difficulty": 12, "later": True}),
            (3, "prep", {}),
            (1, "library", {}),
            (1, "task list", {}),
            (1, "say", {"object": either(None, anyone, hidden[0]), "line": word}),
            (1, "note", {"text": either(word, word, None), "private": either(True, None)}),
            (1, "chapter", {"title": word}),
            (2, "recap", {}),
            (3, "play", {}),
            (2, "campaign rules", {rule: either(*values)}),
            (2, "undo", {"entry": rarely(max(1, stored.entry.number - either(1, 2, 5)))}),
        ])  # fmt: skip
