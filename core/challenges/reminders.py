"""A challenge waits only for the GM, once no approach is left."""

from core.challenges.records import Challenge
from core.engine.draft import Draft
from core.reminders.waits import stage_of
from core.todo.waits import Wait


@stage_of.register
def _stage(challenge: Challenge, draft: Draft, wait: Wait) -> str:
    return str(len(challenge.plan.approaches))
