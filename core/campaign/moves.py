"""Starting, running and ending a campaign."""

from typing import Any

from core.basics import text
from core.basics.refusal import Refusal
from core.campaign.events import (
    Ended,
    HandedOver,
    Imported,
    Linked,
    Resumed,
    RuleChanged,
    SeedRevealed,
    Started,
    Unlinked,
)
from core.engine.campaign import Campaign
from core.engine.draft import Draft

MOST_CHANNELS = 50


def start(draft: Draft, name: str, system: str, channel: int) -> None:
    campaign = draft.put(Campaign(id=0, name=text.name(name), system=system, gm=draft.me))
    draft.channels, draft.final = frozenset({channel}), True
    draft.tell(Started(name=campaign.name))


def set_rules(draft: Draft, system: str | None = None, **wanted: Any) -> None:
    """None leaves a rule as it is."""
    changes = {rule: value for rule, value in wanted.items() if value is not None}
    draft.require_gm()
    rules = draft.rules.retyped(**changes)
    for rule in ("tasc_st", "tasc_ct"):
        if changes.get(rule, 0) > rules.tasc_die:
            raise Refusal(f"A d{rules.tasc_die} never shows {changes[rule]}. Lower {rule}, or raise tasc_die.")
    draft.put(draft.campaign.retyped(rules=rules, system=system or draft.campaign.system))
    for rule, value in (changes | ({"system": system} if system else {})).items():
        draft.tell(RuleChanged(name=rule, value=text.setting(value)))


def hand_over(draft: Draft, account: int, manages_server: bool) -> None:
    if not manages_server:
        draft.require_gm()
    heir = draft.person(account)
    if heir == draft.campaign.gm:
        raise Refusal("They are the GM already. Pick someone else.")
    draft.put(draft.campaign.but(gm=heir))
    draft.final = True
    draft.tell(HandedOver(person=heir))


def link(draft: Draft, channel: int) -> None:
    draft.require_gm()
    if draft.campaign.ended:
        raise Refusal(f"{draft.campaign.name} has ended. Bring it back with /campaign resume.")
    if len(draft.channels) >= MOST_CHANNELS:
        raise Refusal(f"The limit is {MOST_CHANNELS} channels. Free one with /campaign unlink.")
    draft.channels, draft.final = draft.channels | {channel}, True
    draft.tell(Linked(name=draft.campaign.name))


def unlink(draft: Draft, channel: int) -> None:
    draft.require_gm()
    if draft.channels == {channel}:
        raise Refusal("This is the campaign's only channel. Link another first, or use /campaign end.")
    draft.channels, draft.final = draft.channels - {channel}, True
    draft.tell(Unlinked(name=draft.campaign.name))


def end(draft: Draft) -> None:
    draft.require_gm()
    draft.put(draft.campaign.but(ended=True))
    draft.channels, draft.final = frozenset(), True
    draft.tell(Ended(name=draft.campaign.name))


def resume(draft: Draft, channel: int) -> None:
    draft.require_gm()
    if not draft.campaign.ended:
        raise Refusal(f"{draft.campaign.name} is still running. To play it here too, use /campaign link.")
    draft.put(draft.campaign.but(ended=False))
    draft.channels, draft.final = frozenset({channel}), True
    draft.tell(Resumed(name=draft.campaign.name))


def allow_deletion(draft: Draft, rescuing: bool) -> None:
    """`rescuing`: the campaign is stranded, and the caller has Manage Server."""
    if not rescuing:
        draft.require_gm()


def reveal_seed(draft: Draft) -> None:
    draft.require_gm()
    draft.reseals = draft.final = True
    draft.tell(SeedRevealed())


def adopt(draft: Draft, channel: int) -> None:
    """An imported campaign comes to a channel, and its importer takes the seat."""
    draft.put(draft.campaign.but(gm=draft.me, ended=False))
    draft.channels, draft.final = frozenset({channel}), True
    draft.tell(Imported(name=draft.campaign.name))
