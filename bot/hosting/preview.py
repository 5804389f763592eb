"""simcord's browser preview, with the dice's pictures and a few mended styles."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import simcord
from simcord.backend.cdn import CDN_BASE

from bot.chat.dice import PICTURES
from bot.pictures.drawing import drawn
from bot.pictures.names import ALL, markup, name_of

Assets = dict[str, tuple[str, bytes]]

STYLES = """
/* As large as Discord draws them. */
.custom-emoji { width: 1.375em; height: 1.375em; vertical-align: bottom; }
/* Or a long description widens the composer, and pushes Send off a phone's screen. */
.channel-composer { grid-template-columns: minmax(0, 1fr); }
/* A visitor needs only the choice of viewer, and a phone has no room for the rest. */
@media (max-width: 760px) {
  .preview-shell { --toolbar-height: 48px; }
  .preview-toolbar { flex-wrap: nowrap; }
  .messages-sidebar { box-shadow: none; }
  .viewer-control { flex: none; }
  #action-status { flex: 1 1 0; }
  .preview-brand, #messages-toggle, #refresh, #capture-open, #inspector-toggle, .session-menu,
  #back-activity, #view-action-output { display: none; }
}
"""


@contextmanager
def pictured_dice(env: simcord.Env) -> Iterator[Assets]:
    """simcord keeps no uploaded image, so its preview must be handed them."""
    assets = {}
    for die, image in drawn(ALL).items():
        emoji = env.backend.create_application_emoji(name_of(die))
        PICTURES[die] = markup(die, emoji.id)
        assets[f"{CDN_BASE}/emojis/{emoji.id}.png"] = (f"{emoji.name}.png", image)
    try:
        yield assets
    finally:
        PICTURES.clear()


def preview_of(
    env: simcord.Env,
    channel: simcord.ChannelHandle,
    viewers: Sequence[simcord.MemberActor],
    assets: Assets,
    port: int | None = None,
) -> simcord.Preview:
    preview = env.preview(channel, viewers=viewers, layout="channel", assets=assets, port=port)
    serve = preview._server._static

    async def with_our_styles(request: Any) -> Any:
        response = await serve(request)
        if request.path == "/preview.css":
            response.text += STYLES
        return response

    preview._server._static = with_our_styles  # type: ignore[method-assign]  # simcord has no public way to add styles
    return preview
