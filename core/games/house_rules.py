"""What a table may change about the games."""

from typing import Literal

from pydantic import Field

from core.basics.frozen import Frozen


class HouseRules(Frozen):
    criticals: bool = True
    karma: bool = True
    karma_timing: Literal["before", "after"] = "before"
    self_rolls: bool = True
    soak: bool = False
    lucky7_dice: Literal["quality", "quality+1"] = "quality"
    tasc_die: int = Field(10, ge=2, le=100)
    tasc_dice: int = Field(4, ge=1, le=20)
    tasc_st: int = Field(7, ge=2, le=100)
    tasc_ct: int = Field(3, ge=1, le=100)
    tasc_needs: int = Field(1, ge=1, le=20)
    remind_after: int = Field(0, ge=0, le=720)  # hours. 0 is never
