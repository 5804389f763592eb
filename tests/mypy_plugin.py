"""Makes mypy check `record.but(...)` against the model's own fields."""

from mypy.expandtype import expand_type_by_instance
from mypy.maptype import map_instance_to_supertype
from mypy.nodes import ARG_NAMED_OPT, Var
from mypy.plugin import Plugin
from mypy.types import Instance, TypeVarType, get_proper_type

FROZEN = "core.basics.frozen.Frozen"


def with_fields(context):
    model = get_proper_type(context.type)
    model = get_proper_type(model.upper_bound) if isinstance(model, TypeVarType) else model
    if not (isinstance(model, Instance) and model.type.has_base(FROZEN)):
        return context.default_signature
    fields = {}
    for base in reversed([each for each in model.type.mro if each.has_base(FROZEN)]):
        for name, symbol in base.names.items():
            node = symbol.node
            if isinstance(node, Var) and node.type and not node.is_classvar and name.islower() and name[0] != "_":
                fields[name] = expand_type_by_instance(node.type, map_instance_to_supertype(model, base))
    return context.default_signature.copy_modified(
        arg_names=list(fields), arg_types=list(fields.values()), arg_kinds=[ARG_NAMED_OPT] * len(fields)
    )


class ChecksChanges(Plugin):
    def get_method_signature_hook(self, fullname):
        return with_fields if fullname.endswith(".but") else None


def plugin(version):
    return ChecksChanges
