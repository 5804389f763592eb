"""A campaign as it stands: only what is in play, never its history."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.engine.campaign import Campaign
from core.engine.record import Record
from core.languages import LANGUAGE, Language, language

Live = Mapping[type[Record], Mapping[int, Record]]


@dataclass(frozen=True, slots=True)
class Table:
    id: int  # 0 outside a campaign
    live: Live = field(default_factory=dict)
    spans: Mapping[type[Record], tuple[int, int]] = field(default_factory=dict)  # each kind's lowest and highest id
    entry: int = 0  # the last in the ledger
    # Records name people by their place here, from 1. Erasing someone blanks their account and moves nobody else.
    accounts: tuple[int | None, ...] = ()
    channels: frozenset[int] = frozenset()

    @property
    def language(self) -> Language:
        """Until there is a campaign, it is the caller's."""
        return language_of(self.live) if self.id else LANGUAGE.get()


def language_of(live: Mapping[type[Record], Mapping[int, Record]]) -> Language:
    campaign = live.get(Campaign, {}).get(0)
    return language(campaign.language) if isinstance(campaign, Campaign) else LANGUAGE.get()


# Where dice are rolled with no campaign: default rules, no GM, and nothing kept.
NOWHERE = Table(0, {Campaign: {0: Campaign(id=0, name="No campaign", gm=0)}})
