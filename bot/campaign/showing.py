"""What other features add to /campaign show."""

from collections.abc import Callable

from core.basics.hooks import Gather
from core.engine.draft import Draft

HEADLINES = Gather[[Draft], str]()
LISTED = Gather[[Draft], Callable[[], str]]()  # a line is worded only if it is on the page
