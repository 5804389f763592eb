"""What a draft can be copied from, and the file that it is read from and written to."""

import re
from typing import Any, Literal, NamedTuple

from core.basics import toml
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.challenges import files
from core.challenges.plans import Approach, Plan
from core.challenges.records import Challenge
from core.engine.draft import Draft
from core.games.situations.shipped import SHIPPED

LAST_PLAYED = 10


class Source(NamedTuple):
    key: str  # it rides in a menu
    plan: Plan
    origin: Literal["running", "played", "shipped"]


def sources(draft: Draft) -> list[Source]:
    """The campaign's latest challenges, as they last stood, and then ours."""
    draft.require_gm()
    last = draft.next_id(Challenge) - 1
    played: dict[str, Source] = {}
    for each in draft.many(Challenge, range(last, max(0, last - LAST_PLAYED), -1)):
        played.setdefault(each.plan.name, Source(str(each.id), each.plan, "running" if each.shelf else "played"))
    return [*played.values(), *(Source(f"={plan.name}", plan, "shipped") for plan in files.shipped())]


def source_at(draft: Draft, key: str) -> Plan:
    draft.require_gm()
    if not key.startswith("="):
        return draft.get(Challenge, int(key)).plan
    if plan := files.shipped_named(key[1:]):
        return plan
    raise Refusal(msg("There is no challenge called “{name}”.", name=key[1:]))


def read(data: bytes) -> Plan:
    """It may be unfinished, since the editor is where that is mended."""
    return toml.read(data, Plan)


def write(plan: Plan) -> bytes:
    data = toml.write(_written(plan))
    if len(data) > files.LARGEST_FILE:
        raise Refusal(
            msg(
                "That file would have {size:,} bytes, and only {most:,} can be read back. Keep it in your library.",
                size=len(data),
                most=files.LARGEST_FILE,
            )
        )
    return data


def file_name(plan: Plan) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", plan.name.lower().replace("'", "")) or ["challenge"]) + ".toml"


def _written(holder: Plan | Approach) -> dict[str, Any]:
    """As a person would write it: without defaults, and with our own situations by name."""
    written = holder.model_dump(mode="json", exclude_defaults=True)
    if holder.situations:
        pairs = zip(holder.situations, written["situations"], strict=True)
        written["situations"] = [each.name if each in SHIPPED else in_full for each, in_full in pairs]
    if isinstance(holder, Plan) and holder.approaches:
        written["approaches"] = list(map(_written, holder.approaches))
    return written
