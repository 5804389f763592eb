"""The ready-made characters, as players choose among them."""

from collections.abc import Sequence

from bot.adventures.controls import TakeCharacter
from bot.campaign.cards import CREATE
from bot.campaign.controls import CreateCharacter
from bot.chat.card import Block, Button, Card, Divider, Menu, Pick, Section, Tone
from bot.chat.words import bold, distinct, plain, say
from core.adventures.views import Offer
from core.basics.text import clip
from core.basics.words import listed, msg

# So that eight fit on a card, even if every character needs escaping.
NAME_SHOWN, PITCH_SHOWN, STRENGTHS_SHOWN, ON_A_BUTTON = 40, 110, 60, 12


def cast(offers: Sequence[Offer]) -> Card:
    free = any(offer.taker is None for offer in offers)
    title = say("Take a character") if free else say("No ready-made character is left")
    names = distinct((offer.name for offer in offers), ON_A_BUTTON)
    entries = (block for entry in map(_entry, offers, names) for block in (entry, Divider()))
    blocks = [f"### {title}", *entries, [Button(CREATE, CreateCharacter())]]
    return Card(blocks, Tone.WAITING if free else Tone.PLAIN)


def menu(offers: Sequence[Offer]) -> list[Block]:
    picks = [Pick(str(each.id), each.label, each.pitch or listed(each.strengths)) for each in offers if not each.taker]
    return [Menu(msg("Ready-made characters"), TakeCharacter(), picks)] if picks else []


def _entry(offer: Offer, name: str) -> Block:
    title = bold(clip(offer.label, NAME_SHOWN))
    if offer.taker:
        return f"{title}\n-# {say('Taken by {player}', player=offer.taker)}"
    strengths = plain(clip(" · ".join(offer.strengths), STRENGTHS_SHOWN))
    lines = [title, plain(clip(offer.pitch, PITCH_SHOWN)), strengths and f"-# {strengths}"]
    take = Button(msg("Take {name}", name=name), TakeCharacter(offer.id), main=True)
    return Section("\n".join(filter(None, lines)), take)
