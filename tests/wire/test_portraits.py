"""Portraits on their way in from Discord, and out again as files that a thumbnail names."""

from io import BytesIO

from PIL import Image

from bot.objects.portraits import NO_PICTURE, SIDE
from tests.play.test_sheets import THUMBNAIL, picture
from tests.wire.harness import until
from tests.wire.loopback.protocol import Upload, walk
from tests.wire.test_erasure import erase
from tests.wire.test_live_cards import edits

RED, BLUE = (1, 0, 0), (0, 0, 1)


def photo(colour):
    return Upload("My photo.JPG", picture(colour, format="JPEG"))


def portrait_on(host, reply):
    """Its colour, to the nearest primary. Discord finds `attachment://` among the message's files as they are now."""
    message = reply.messages[-1]
    urls = [item["media"]["url"] for item in walk(message["components"]) if item["type"] == THUMBNAIL]
    if not urls:
        assert not message["attachments"]
        return None
    [file] = message["attachments"]
    assert urls == [f"attachment://{file['filename']}"] and file["filename"].endswith(".webp")
    image = Image.open(BytesIO(host.discord.messages.files[file["id"]]))
    assert (image.format, image.size) == ("WEBP", (SIDE, SIDE))
    return tuple(round(part / 255) for part in image.convert("RGB").getpixel((80, 80)))


async def posted_sheet(host, table):
    sheet = await table.mira("object edit", portrait=photo("red"))
    await until(lambda: portrait_on(host, sheet))
    await host.discord.settle()
    return sheet


async def looks(seat):
    return await seat.click(await seat("object show"), "Gear and looks")


async def test_a_posted_sheet_keeps_its_portrait_through_edits_and_takes_a_new_one_from_the_form(host, table):
    sheet = await posted_sheet(host, table)
    assert portrait_on(host, sheet) == RED and not sheet.errors
    host.discord.messages.files.pop(*sheet.interaction["data"]["resolved"]["attachments"])  # its link expires

    await table.gm("damage add", object="Ada", note="Sprained")
    await until(lambda: "Sprained" in sheet.text)
    assert portrait_on(host, sheet) == RED

    await table.mira.submit(await looks(table.mira), {"Portrait": [photo("blue")]})
    await until(lambda: portrait_on(host, sheet) == BLUE)
    await table.mira.submit(await looks(table.mira), {"old_portrait": ["remove"]})
    await until(lambda: portrait_on(host, sheet) is None)
    await table.gm("undo")
    await until(lambda: portrait_on(host, sheet) == BLUE)
    assert {call.status for call in edits(host)} <= {200, 429}


async def test_the_form_for_a_character_takes_a_portrait_and_refuses_other_files(host, table):
    async def create(file):
        form = await table.gm.click(table.opening, "Create my character")
        reply = await table.gm.submit(form, {"Name": "Cleo", "Portrait": [file]})
        await until(lambda: "Cleo" in reply.text or str(NO_PICTURE) in reply.text)
        return reply

    refusal = await create(Upload("me.png", b"no picture"))
    assert refusal.ephemeral and str(NO_PICTURE) in refusal.text
    made = await create(photo("blue"))
    await until(lambda: portrait_on(host, made))
    assert portrait_on(host, made) == BLUE and "Cleo" in table.public[-1]


async def test_an_erased_persons_portrait_leaves_the_disk_and_then_the_posted_sheet(host, table):
    sheet = await posted_sheet(host, table)
    stored = await host.one("SELECT json_extract(data, '$.picture') FROM records WHERE kind = 'portrait'")
    files = [host.file, host.file.with_name(f"{host.file.name}-wal")]
    assert any(stored.encode() in file.read_bytes() for file in files)
    await erase(table.mira)
    assert not any(stored.encode() in file.read_bytes() for file in files)
    await table.gm("object create", name="Orc")
    await until(lambda: portrait_on(host, sheet) is None)
