"""From an uploaded picture to a portrait: small, square and of our own encoding, since Discord's links expire."""

from io import BytesIO
from typing import TYPE_CHECKING

from core.basics.refusal import Refusal
from core.basics.words import msg

if TYPE_CHECKING:  # only the worker needs Pillow in memory
    from PIL.Image import Image as Picture

LARGEST_FILE = 10 << 20
MOST_PIXELS = 9_000_000  # as decoded, which for a JPEG can be a 64th of what it holds
SIDE = 160
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")

NO_PICTURE = msg("That file isn't a picture that I can read. Use a PNG, JPEG, WebP or GIF.")
TOO_LARGE = msg("That picture has more than {most} megapixels. Use a smaller copy.", most=MOST_PIXELS // 10**6)


def shrink(data: bytes) -> bytes:
    """For a worker. Only the pixels are kept: not where or when a photo was taken."""
    from PIL import Image

    try:
        square = _square(data)
    except Image.DecompressionBombError:
        raise Refusal(TOO_LARGE) from None
    except (OSError, ValueError, SyntaxError, EOFError):  # Pillow's ways of saying that a file is damaged
        raise Refusal(NO_PICTURE) from None
    portrait = BytesIO()
    Image.frombytes("RGBA", square.size, square.tobytes()).save(portrait, "WEBP", quality=80)
    return portrait.getvalue()


def _square(data: bytes) -> "Picture":
    from PIL import Image, ImageOps

    with Image.open(BytesIO(data), formats=FORMATS) as picture:
        picture.draft("RGB", (2 * SIDE, 2 * SIDE))
        if picture.width * picture.height > MOST_PIXELS:
            raise Refusal(TOO_LARGE)
        picture.thumbnail((4 * SIDE, 4 * SIDE))
        upright = ImageOps.exif_transpose(picture).convert("RGBA")
    return ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.3))  # faces tend to be near the top
