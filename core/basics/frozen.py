"""The base of every stored value."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler, TypeAdapter, ValidationError, computed_field
from pydantic_core import CoreSchema

from core.basics.faults import explain
from core.basics.refusal import Refusal
from core.basics.words import Message, msg

_set = object.__setattr__


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    BOXES: ClassVar[dict[str, Message]] = {}  # what a form calls a field, for refusing what was typed in it

    def but(self, **changes: Any) -> Self:
        """A changed copy, for values that the rules worked out. tests/mypy_plugin.py checks their names and types."""
        fields = self.__dict__ | changes
        if len(fields) > len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no {changes.keys() - self.__dict__.keys()}")
        copy = object.__new__(type(self))  # `model_copy` gives the same at three times the cost, many times a move
        _set(copy, "__dict__", fields)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__ | changes.keys())
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy

    @classmethod
    def typed(cls, **fields: Any) -> Self:
        """Built from what a person typed, or refused with the field and the reason. None means left out."""
        try:
            return cls.model_validate({name: value for name, value in fields.items() if value is not None})
        except ValidationError as error:
            raise Refusal(msg("That won't work. {faults}.", faults=explain(error, cls, cls.BOXES))) from None

    def retyped(self, **changes: Any) -> Self:
        return self.typed(**dict(self) | changes)


class Tagged(Frozen):
    """One of a family of models, stored with its `kind`. Any feature can add one, just by defining it."""

    KIND: ClassVar[str]
    KINDS: ClassVar[dict[str, Any]]  # each family starts its own

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "KIND" in vars(cls) and cls.KINDS.setdefault(cls.KIND, cls) is not cls:
            raise TypeError(f"two models have the kind {cls.KIND}")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def kind(self) -> str:
        return self.KIND

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, describe: GetJsonSchemaHandler) -> dict[str, Any]:
        """A family is described as one of its members, each with its `kind`."""
        if "KINDS" not in vars(cls):
            return describe(schema)
        members = []
        for kind, model in sorted(cls.KINDS.items()):
            member = describe.resolve_ref_schema(describe(TypeAdapter(model).core_schema))
            properties = {"kind": {"const": kind}, **member["properties"]}
            members.append(member | {"properties": properties, "required": ["kind", *member.get("required", ())]})
        return {"oneOf": members}

    @classmethod
    def of_its_kind(cls, stored: object) -> object:
        if not isinstance(stored, dict):
            return stored
        fields = dict(stored)
        kind = fields.pop("kind", None)
        if not isinstance(kind, str) or kind not in cls.KINDS:
            raise ValueError(msg("its kind is missing or unknown"))
        return cls.KINDS[kind].model_validate(fields)
