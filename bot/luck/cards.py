"""Cards about the dice themselves: statistics and the seal."""

from functools import partial

from bot.chat import charts
from bot.chat.card import Attachment, Block, Button, Card, Picture, Tone, action
from bot.chat.words import plain
from core.basics.dice import Seal, Seeds
from core.basics.text import count
from core.engine.archive import Seals
from core.engine.draft import Draft
from core.luck.statistics import Luck, luck, standing
from core.objects.records import Object
from core.objects.tally import Tally
from core.rolls.unfinished import Unseen

STANDINGS = {"usual": "", "high": " (a lot)", "low": " (few)"}


def stats(draft: Draft, obj: Object | None) -> Card:
    tallies = draft.all(Tally)
    found = luck(tallies.values() if obj is None else [tallies[obj.id]] if obj.id in tallies else [])
    title = f"### {plain(obj.name)}'s luck" if obj else "### The table's luck"
    if not found.rolls:
        return Card([title, "No rolls yet."], private=True)
    blocks: list[Block] = [title, _verdict(found)]
    blocks += [
        f"{plain(name)}: **{each.seen}** of {each.rolls}, expected {each.expected:.1f}{STANDINGS[standing(each)]}"
        for name, each in found.outcomes.items()
    ]
    for sides, counts in found.faces.items():
        seen = ", ".join(map(str, counts))
        blocks.append(f"-# d{sides}, faces 1 to {sides}: {seen}; expected {sum(counts) / sides:.1f} each")
    if found.faces:
        sides, counts = max(found.faces.items(), key=lambda item: sum(item[1]))
        expected = sum(counts) / sides
        columns = [charts.Bar(str(face), seen, str(seen), expected) for face, seen in enumerate(counts, 1)]
        title = f"How the d{sides} fell, in {sum(counts):,} throws"
        draw = partial(charts.bars, title, "The white line is what was expected", "Face", columns, max(counts))
        blocks.append(Picture(draw, title))
    return Card(blocks)


def seal_card(draft: Draft) -> Card:
    seal, *earlier = draft.ask(Seals())
    blocks: list[Block] = [
        "### These dice are sealed",
        "Every die here comes from a secret seed, fixed before it was rolled. This is the seed's fingerprint:",
        f"`{seal.public}`",
        "When the GM runs `/fair reveal`, anyone can check each die against it.",
        f"-# Secret rolls have a seed of their own, with the seal {seal.secret}",
    ]
    return Card([*blocks, [Button("Last audit file", action(draft, "audit"))]] if earlier else blocks)


def reveal_warning(draft: Draft) -> Card:
    return Card(
        [
            "### Some rolls are still hidden",
            "They were rolled before secret dice had a seed of their own, so whoever has this one may work them out.",
            [Button("Reveal the seed", action(draft, "unseal", draft.ask(Seals())[0].public[:16]))],
        ],
        Tone.BAD,
        private=True,
    )


def audit_cards(old: Seeds, new: Seal, unseen: Unseen, files: list[Attachment], private: bool) -> list[Card]:
    lines = [
        "### The seed is revealed",
        f"Seed: `{old.public.hex()}`",
        f"It matches the seal `{old.seal.public}`.",
        "Check every die in this file with `tablekeeper verify`.",
    ]
    if unseen.rolls:
        lines.append(f"Secret rolls that the table hasn't seen: **{unseen.rolls}** ({unseen.undone} undone)")
    lines += [f"-# Dice from now on have the seal {new.public}", f"-# Secret dice have the seal {new.secret}"]
    return [Card([*lines, files[0]], Tone.GOOD, private), *(Card([file], private=private) for file in files[1:])]


def _verdict(found: Luck) -> str:
    rolls, surprise = count(found.rolls, "roll"), found.surprise
    if surprise is None:
        proves = "proves" if found.rolls == 1 else "prove"
        return f"{rolls} {proves} nothing: fair dice often look this good or this bad over so few."
    if surprise >= 0.05:
        return f"Over {rolls}, the faces are as even as fair dice usually are."
    if surprise >= 0.001:
        return f"Over {rolls} the faces are uneven, but fair dice do this for about 1 table in {round(1 / surprise)}."
    return (
        f"Over {rolls}, the faces are more uneven than fair dice are once in 1,000 times. `/fair show` can settle it."
    )
