"""/fair's cards: the seal, and the seed once it is revealed."""

from bot.chat.card import Attachment, Block, Button, Card, Divider, Tone
from bot.chat.words import bold, markdown, say
from bot.luck.controls import LastAudit, Unseal
from core.basics.dice import Seal, Seeds
from core.basics.words import msg, plural
from core.luck.views import SealView
from core.rolls.unfinished import Unseen

SEAL_START = 16  # characters of a seal that ride in a control


def sealed(view: SealView) -> Card:
    blocks: list[Block] = [
        f"### {say('These dice are sealed')}",
        say("Every die comes from a seed that was fixed before play."),
        say("`/fair reveal` lets the GM publish it, for anyone to check."),
        Divider(),
        say("The seed's fingerprint:"),
        f"-# {view.seal.public}",
        say("For secret rolls:"),
        f"-# {view.seal.secret}",
    ]
    if view.has_audit:
        blocks.append([Button(msg("Last audit file"), LastAudit())])
    return Card(blocks)


def reveal_warning(view: SealView) -> Card:
    blocks: list[Block] = [
        f"### {say('Some rolls are still hidden')}",
        say("They were rolled before secret dice had a seed of their own, so whoever has this one may work them out."),
        [Button(msg("Reveal the seed"), Unseal(view.seal.public[:SEAL_START]))],
    ]
    return Card(blocks, Tone.BAD, private=True)


def revealed(old: Seeds, new: Seal, unseen: Unseen, file: Attachment, private: bool) -> Card:
    blocks: list[Block] = [
        f"### {say('The seed is revealed')}",
        say("To check every die in this file, run `tablekeeper verify`."),
        file,
    ]
    if unseen.throws:
        blocks.append(say("Secret throws not shown: {throws}", throws=bold(str(unseen.throws))))
    if unseen.undone:
        blocks.append("-# " + markdown(plural("{count} undone", "{count} undone", unseen.undone)))
    blocks += [
        Divider(),
        say("The seed:"),
        f"-# {old.public.hex()}",
        say("It matches the seal:"),
        f"-# {old.seal.public}",
    ]
    blocks += [
        Divider(),
        say("The seal from now on:"),
        f"-# {new.public}",
        say("For secret rolls:"),
        f"-# {new.secret}",
    ]
    return Card(blocks, Tone.GOOD, private)
