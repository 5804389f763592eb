"""The rules as release 1.0.0 had them. It stored no verdict, so its rolls get theirs from here, whatever changes."""

from collections.abc import Callable

from core.engine.upgrades import Stored


def first_verdict(result: Stored) -> Stored | None:
    try:
        return _RULES[result["system"]](result)
    except (LookupError, TypeError, AttributeError):  # plain dice have none, and a damaged result is refused later
        return None


def _gbb(result: Stored) -> Stored | None:
    if result.get("offer"):
        return None
    natural = sum(result["dice"])
    if natural in (2, 12) and result.get("criticals", True):
        return {"success": natural == 12, "grade": "critical"}
    modifier = max(-3, min(3, result.get("modifier", 0) + _standing(result)))
    return {"success": natural + modifier + result.get("karma", 0) + result.get("late_karma", 0) >= 8}


def _lucky7(result: Stored) -> Stored | None:
    if result.get("stage") not in ("narrate", "award", "done"):
        return None
    kept, skill = result["kept"], result.get("skill") or {}
    extra = result.get("runs", {}).get(str(kept[0]), ()) if len(kept) == 2 and kept[0] == kept[1] >= 7 else ()
    margin = sum(kept) + sum(extra) + skill.get("value", 0) + _standing(result) - result["difficulty"]
    return {"success": margin >= 0, "grade": "magnificent" if margin >= 7 else None, "blunder": sum(kept) < 7}


def _tasc(result: Stored) -> Stored | None:
    if any(purchase["key"] == "task" for purchase in result.get("bought", ())):
        return {"success": True}
    hand = result["hands"][0]
    return {"success": False} if hand.get("faces") and hand.get("sp_left", 0) < result["needs"] else None


def _standing(result: Stored) -> int:
    return sum(modifier["value"] for modifier in result.get("standing", ()))


_RULES: dict[str, Callable[[Stored], Stored | None]] = {"gbb": _gbb, "lucky7": _lucky7, "tasc": _tasc}
