"""The installed demo, in Chromium, driven as a visitor drives it."""

import asyncio
import os
import re
import shutil
from asyncio.subprocess import PIPE, STDOUT
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

from tests.hosting.host import TABLEKEEPER

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
needs_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="the demo in a browser: install Chromium"
)


class Visitor:
    def __init__(self, page):
        self.page = page

    def card(self, text):
        """The latest message that says this."""
        return self.page.locator("article.channel-message", has_text=text).last

    async def pinned(self, text):
        """That very message, whatever comes after it."""
        id = await self.card(text).get_attribute("data-message-id")
        return self.page.locator(f'article[data-message-id="{id}"]')

    async def become(self, name):
        picker = self.page.locator("#viewer-picker")
        await picker.select_option(await picker.locator("option", has_text=name).get_attribute("value"))
        await self.ready()

    async def dice(self, text):
        """The names of the pictures that have loaded on that card."""
        pictures = self.card(text).locator("img.custom-emoji")
        return await pictures.evaluate_all("all => all.filter(each => each.naturalWidth).map(each => each.alt)")

    async def click(self, text, label=None):
        """Without a label, the button that stands out."""
        card = self.card(text)
        buttons = card.get_by_role("button", name=str(label), exact=True) if label else card.locator(".button-style-1")
        await buttons.first.click()
        await self.settle()

    async def pick(self, text, *labels):
        """From the first menu that offers them."""
        option = self.page.locator(".select-option", has_text=labels[0])
        await self.card(text).locator(".preview-select", has=option).first.get_by_role("combobox").click()
        for label in labels:
            await self.page.locator(".select-option:visible", has_text=label).first.click()
        if await (apply := self.page.locator(".select-apply:visible")).count():
            await apply.click()
        await self.settle()

    async def submit(self, **fields):
        """By the fields' ids. A menu takes an option's value."""
        form = self.page.get_by_role("dialog")
        for key, value in fields.items():
            field = form.locator(f'.modal-field[data-custom-id="{key}"]')
            if await field.get_by_role("combobox").count():
                await field.get_by_role("combobox").click()
                await self.page.locator(f'.select-option[data-value="{value}"]:visible').click()
            else:
                await field.get_by_role("textbox").fill(value)
        await form.get_by_role("button", name="Submit").click()
        await self.settle()
        await expect(form).to_have_count(0)

    async def play(self, *labels):
        """Opens /play, and presses these in turn."""
        await self.slash("play")
        for label in labels:
            await self.page.get_by_role("button", name=label, exact=True).last.click()
            await self.settle()

    async def slash(self, command, **options):
        page = self.page
        await page.locator("#channel-composer-input").fill(f"/{command}")
        await page.locator(".command-entry").filter(has=page.get_by_text(f"/{command}", exact=True)).click()
        for name, value in options.items():
            field = page.locator(f".command-option-input[data-option={name}]")
            if not await field.count():
                await page.locator(".command-ghost").click()
                await page.locator(f".command-suggestion[data-value={name}]").click()
            await field.fill(str(value))
            if await field.get_attribute("role") == "combobox":
                await self.settle()
                await page.locator(".command-suggestion", has_text=str(value)).first.click()
        await self.ready()
        await expect(page.locator("#send-message")).to_be_in_viewport(ratio=1)
        await page.locator("#send-message").click()
        await self.settle()

    async def settle(self):
        """The demo refreshes every tab shortly after a move, and a click that comes before the tab hears is refused."""
        await self.ready()
        await asyncio.sleep(0.2)
        async with self.page.expect_request(re.compile("/api/state")) as poll:
            pass
        await (await poll.value).response()
        await self.ready()

    async def ready(self):
        await asyncio.sleep(0.05)
        await self.page.wait_for_function("() => window.simcordPreview?.ready")


@asynccontextmanager
async def visiting(folder, width=1000, height=800, scale=1):
    demo = await asyncio.create_subprocess_exec(
        TABLEKEEPER, "demo", "--no-browser", cwd=folder, stdout=PIPE, stderr=STDOUT
    )
    try:
        greeting = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode()
        url = re.fullmatch(r"The demo is at (\S+)\n", greeting)
        assert url, greeting
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            page = await browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
            await page.goto(url[1])
            visitor = Visitor(page)
            await visitor.settle()
            yield visitor
    finally:
        demo.terminate()
        output = (await asyncio.wait_for(demo.stdout.read(), 30)).decode()
    assert await demo.wait() == 0 and "Traceback" not in output, output
