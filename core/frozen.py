"""The base of every stored value."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from core.refusal import Refusal, explain


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A changed copy, for values that the rules worked out."""
        return self.model_copy(update=changes)

    @classmethod
    def typed(cls, **fields: Any) -> Self:
        """Built from what a person typed, or refused with the field and the reason. None means left out."""
        try:
            return cls.model_validate({name: value for name, value in fields.items() if value is not None})
        except ValidationError as error:
            raise Refusal(f"That won't work. {explain(error, cls)}.") from None

    def retyped(self, **changes: Any) -> Self:
        return self.typed(**dict(self) | changes)
