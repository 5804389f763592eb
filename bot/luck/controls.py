"""The controls on /fair's cards."""

from bot.chat.controls import Control


class Unseal(Control, name="unseal"):
    seal: str  # the start of the one that the GM was warned about


class LastAudit(Control, name="audit"):
    pass
