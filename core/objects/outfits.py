"""An object's competences, gear and looks."""

from base64 import b64decode, b64encode
from zlib import crc32

from core.engine.draft import Draft
from core.objects import emoji, typed_lists
from core.objects.events import Edited
from core.objects.players import require_own
from core.objects.records import Object, Portrait
from core.objects.sheets import require_unedited


def fingerprint(obj: Object) -> int:
    """Of what its form overwrites."""
    return crc32(repr((obj.competences, obj.gear, obj.emoji)).encode())


def equip(draft: Draft, obj: Object, seen: int, competences: str | None, gear: str) -> Object:
    """From the form, whose looks `set_looks` then takes. None leaves the competences as they are."""
    require_own(draft, obj)
    require_unedited(obj, seen, fingerprint(obj))
    if competences is not None:
        obj = obj.but(competences=typed_lists.aids(draft, competences, obj.competences))
    return draft.put(obj.but(gear=typed_lists.aids(draft, gear, obj.gear)))


def set_looks(draft: Draft, obj: Object, typed_emoji: str | None, portrait: bytes | None) -> Object:
    """None leaves that part as it is, and an empty one removes it."""
    require_own(draft, obj)
    if typed_emoji is not None and typed_emoji != obj.emoji:
        obj = obj.but(emoji=emoji.read(typed_emoji))
    obj = draft.put(obj if portrait is None else with_portrait(draft, obj, portrait))
    draft.tell(Edited(old_name=""), obj)
    return obj


def with_portrait(draft: Draft, obj: Object, picture: bytes) -> Object:
    """The picture is one that the bot has encoded. The caller stores the object."""
    old = next(iter(draft.many(Portrait, [obj.id])), Portrait(id=obj.id))
    draft.put(old.but(picture=b64encode(picture).decode(), uploader=draft.me if picture else None))
    return obj.but(has_portrait=bool(picture))


def portrait_of(draft: Draft, obj: Object) -> bytes:
    """Empty if it has none."""
    found = draft.many(Portrait, [obj.id]) if obj.has_portrait else []
    return b64decode(found[0].picture) if found else b""
