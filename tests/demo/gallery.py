"""Screenshots of cards, on a phone and a desktop, dark and light: `python -m tests.demo.gallery scene.py folder`.

async def scene(game, shot):  # `game` is as in tests/play: Gwen's campaign, with Mira's Ada and Jonas's Bram
    game.dice(5, 4)
    await shot("roll", await game.mira("gbb"))  # these cards, or this form, as whoever asked sees them
    await shot("channel", viewer=game.gm)  # the last 50 messages
"""

import asyncio
import runpy
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright

from bot.hosting.preview import pictured_dice, preview_of
from tests.demo.browser import CHROMIUM
from tests.play.harness import playing

VIEWS = {
    "phone-dark": (390, ""),
    "phone-light": (390, "light"),
    "desktop-dark": (760, ""),
    "desktop-light": (760, "light"),
}
LIGHT = Path(__file__).with_name("light.css")
BARE = """
#toolbar, #messages-sidebar, #channel-composer, .channel-header, .timeline-day-divider, .history-button,
.message-toolbar { display: none !important; }
#channel-message-list { display: flow-root; padding-bottom: 12px; }
* { transition: none !important; }
"""
READY = "() => window.simcordPreview?.ready"
FILLS_THE_WINDOW = """() => {
    const app = document.querySelector("#preview-app");
    return window.simcordPreview.ready && app.offsetWidth == innerWidth && app.offsetHeight == innerHeight;
}"""


class Camera:
    def __init__(self, game, assets, page, folder, views):
        self._game, self._assets, self._page, self._folder, self._views = game, assets, page, folder, views

    async def __call__(self, name, *seen, viewer=None):
        """Writes `name`.png, with the views side by side."""
        game, page = self._game, self._page
        messages = [message for each in seen for message in each.messages]
        standing = [message for message in messages if message.id in game.env.backend.messages[message.channel_id]]
        form = seen[-1].result if seen and seen[-1].result.modal else None
        people = {person.id: person for person in (game.gm, game.mira, game.jonas)}
        viewer = viewer or people.get(seen[-1].owner if seen else None, game.mira)
        async with preview_of(game.env, viewer.channel, [viewer.actor], self._assets) as preview:
            if form or standing:
                await preview.show(form or max(standing, key=lambda message: message.id))
            await page.goto(preview.url)
            await page.add_style_tag(content=LIGHT.read_text() + BARE + _only(messages))
            await page.wait_for_function(READY)
            pictures = [await self._take(*VIEWS[view], form=bool(form)) for view in self._views]
            await page.goto("about:blank")
        _side_by_side(pictures).save(path := self._folder / f"{name}.png", compress_level=3)
        print(path)

    async def _take(self, width, theme, form):
        page, subject = self._page, self._page.locator("#preview-app" if form else "#channel-message-list")
        await page.evaluate("theme => document.documentElement.className = theme", theme)
        await self._resize(width, 844)
        height = round((await subject.bounding_box())["height"])
        if height > 844:
            await self._resize(width, height + 1)
        return Image.open(BytesIO(await subject.screenshot()))

    async def _resize(self, width, height):
        await self._page.set_viewport_size({"width": width, "height": height})
        await self._page.wait_for_function(FILLS_THE_WINDOW)


def _only(messages):
    wanted = ", ".join(f'[data-message-id="{message.id}"]' for message in messages)
    return f".channel-message:not({wanted}) {{ display: none; }}" if messages else ""


def _side_by_side(pictures, gap=8):
    width = sum(picture.width + gap for picture in pictures) - gap
    sheet, left = Image.new("RGB", (width, max(picture.height for picture in pictures)), "grey"), 0
    for picture in pictures:
        sheet.paste(picture, (left, 0))
        left += picture.width + gap
    return sheet


async def photograph(scene, folder, views, scale=1, campaign=True):
    folder.mkdir(parents=True, exist_ok=True)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(bypass_csp=True, device_scale_factor=scale)  # or the page refuses added styles
        with TemporaryDirectory() as temporary:
            async with playing(f"sqlite:///{temporary}/gallery.db") as game:
                await game.env.bot.user.edit(username="Tablekeeper")
                if campaign:
                    await game.gm("campaign start", name="Saltmarsh")
                    await game.mira("object create", name="Ada")
                    await game.jonas("object create", name="Bram")
                with pictured_dice(game.env) as assets:
                    await scene(game, Camera(game, assets, page, folder, views))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("scene", help="a Python file that defines scene(game, shot)")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--views", nargs="+", choices=VIEWS, default=["phone-dark", "phone-light", "desktop-dark"])
    parser.add_argument("--scale", type=float, default=1, help="2 is as sharp as a phone")
    parser.add_argument("--empty", action="store_true", help="begin with no campaign")
    given = parser.parse_args()
    scene = runpy.run_path(given.scene)["scene"]
    asyncio.run(photograph(scene, given.folder, given.views, given.scale, campaign=not given.empty))
