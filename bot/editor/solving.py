"""What runs in the worker. It loads nothing of the bot, so that a worker starts quickly."""

import time

from core.editor.solver.rates import Rates, win_rates
from core.editor.views import Setting

SECONDS = 8


def solve(setting: Setting, seconds: float) -> Rates:
    begun = time.perf_counter()
    return win_rates(setting.game(), lambda: (time.perf_counter() - begun) / seconds)
