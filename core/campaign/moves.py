"""Starting, running and ending a campaign."""

from collections.abc import Mapping

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.campaign.authority import Claim, require_authority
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
from core.campaign.rules import SPOKEN, SYSTEM, Setting, settings_of
from core.engine.campaign import Campaign
from core.engine.draft import Draft
from core.games.house_rules import HouseRules
from core.languages import KNOWN, LANGUAGE

MOST_CHANNELS = 50


def start(draft: Draft, name: str, system: str, channel: int) -> None:
    campaign = draft.put(
        Campaign.typed(id=0, name=text.name(name), system=system, language=LANGUAGE.get().code, gm=draft.me)
    )
    draft.channels, draft.final = frozenset({channel}), True
    draft.tell(Started(name=campaign.name))


def set_rules(draft: Draft, changes: Mapping[str, Setting], system: str | None = None) -> None:
    """`changes` are by the names of the house rules."""
    draft.require_gm()
    rules = draft.rules.retyped(**changes)
    for rule, target in (("tasc_st", rules.tasc_st), ("tasc_ct", rules.tasc_ct)):
        if rule in changes and target > rules.tasc_die:
            raise Refusal(
                msg(
                    "A d{die} never shows {target}. Lower {rule}, or raise tasc_die.",
                    die=rules.tasc_die,
                    target=target,
                    rule=rule,
                )
            )
    draft.put(draft.campaign.retyped(rules=rules, system=system or draft.campaign.system))
    for rule, value in changes.items():
        draft.tell(RuleChanged(name=rule, value=value))
    if system:
        draft.tell(RuleChanged(name=SYSTEM, value=system))


def set_language(draft: Draft, code: str) -> None:
    draft.require_gm()
    if code not in KNOWN:
        raise Refusal(msg("That card was out of date, so nothing was done."))
    draft.put(draft.campaign.but(language=code))
    draft.tell(RuleChanged(name=SPOKEN, value=code))


def choose_setting(draft: Draft, rule: str, place: int) -> None:
    """By its place among all that the rule can be."""
    draft.require_gm()
    settings = settings_of(rule) if rule in HouseRules.model_fields else ()
    if not 0 <= place < len(settings) or settings[place] == getattr(draft.rules, rule):
        raise Refusal(msg("That card was out of date, so nothing was done."))
    set_rules(draft, {rule: settings[place]})


def set_numbers(draft: Draft, typed: Mapping[str, str]) -> None:
    """From a form, most of which is left as it was."""
    draft.require_gm()
    wanted = draft.rules.retyped(**{rule: text.plain_signs(text.tidy(each)) for rule, each in typed.items()})
    changes = {rule: setting for rule, setting in wanted if setting != getattr(draft.rules, rule)}
    if not changes:
        raise Refusal(msg("Nothing was changed."))
    set_rules(draft, changes)


def hand_over(draft: Draft, account: int, manages_server: bool) -> None:
    if not manages_server:
        draft.require_gm()
    heir = draft.person(account)
    if heir == draft.campaign.gm:
        raise Refusal(msg("They are the GM already. Pick someone else."))
    draft.put(draft.campaign.but(gm=heir))
    draft.final = True
    draft.tell(HandedOver(person=heir))


def take_charge(draft: Draft, account: int, claim: Claim) -> None:
    """Whoever rescues a stranded campaign becomes its GM."""
    require_authority(claim)
    if not claim.is_gm:
        hand_over(draft, account, claim.manages_server)


def link(draft: Draft, channel: int) -> None:
    draft.require_gm()
    if draft.campaign.ended:
        raise Refusal(msg("{name} has ended. Bring it back with /campaign resume.", name=draft.campaign.name))
    if len(draft.channels) >= MOST_CHANNELS:
        raise Refusal(msg("The limit is {most} channels. Free one with /campaign unlink.", most=MOST_CHANNELS))
    draft.channels, draft.final = draft.channels | {channel}, True
    draft.tell(Linked(name=draft.campaign.name))


def unlink(draft: Draft, channel: int) -> None:
    draft.require_gm()
    if draft.channels == {channel}:
        raise Refusal(msg("This is the campaign's only channel. Link another first, or use /campaign end."))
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
        raise Refusal(
            msg("{name} is still running. To play it here too, use /campaign link.", name=draft.campaign.name)
        )
    draft.put(draft.campaign.but(ended=False))
    draft.channels, draft.final = frozenset({channel}), True
    draft.tell(Resumed(name=draft.campaign.name))


def reveal_seed(draft: Draft) -> None:
    draft.require_gm()
    draft.reseals = draft.final = True
    draft.tell(SeedRevealed())


def adopt(draft: Draft, channel: int) -> None:
    """An imported campaign comes to a channel, and its importer takes the seat."""
    draft.put(draft.campaign.but(gm=draft.me, ended=False))
    draft.channels, draft.final = frozenset({channel}), True
    draft.tell(Imported(name=draft.campaign.name))
