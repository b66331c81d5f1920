import io
import random
from base64 import b64decode

import pytest
from PIL import Image

from shipwright.core.errors import ShipwrightError
from shipwright.design.choices.design import Design
from shipwright.storage.chat import design_for_chat
from shipwright.storage.designs import design_text, parse_design
from shipwright.storage.pictures import read_picture


def test_a_photograph_is_kept_at_a_modest_size(tmp_path):
    noise = random.Random(1).randbytes(1200 * 600 * 3)
    Image.frombytes("RGB", (1200, 600), noise).save(tmp_path / "her.bmp")
    design = Design(hull="cog").with_looks(picture=read_picture(tmp_path / "her.bmp"))
    assert parse_design(design_text(design)) == design
    width, height = Image.open(io.BytesIO(b64decode(design.looks.picture))).size
    assert (width <= 800, width / height) == (True, pytest.approx(2, abs=0.02))
    assert len(b64decode(design.looks.picture)) <= 150_000
    assert "picture is left out" in design_for_chat(design)
    assert len(design_for_chat(design)) < 100


def test_a_huge_or_broken_image_is_refused(tmp_path):
    Image.new("1", (8100, 8000)).save(tmp_path / "huge.png")
    Image.effect_noise((99, 99), 50).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:500])
    for name, words in (("huge.png", "over the limit of 64 million"), ("cut.png", "damaged")):
        with pytest.raises(ShipwrightError, match=f"{name}.*{words}"):
            read_picture(tmp_path / name)


def kept(path, *limits, **options):
    return Image.open(io.BytesIO(b64decode(read_picture(path, *limits, **options))))


def test_sixteen_bit_greys_keep_their_shades(tmp_path):
    ramp = b"".join(level.to_bytes(2, "little") for level in (0, 0x4040, 0x8080, 0xFFFF))
    Image.frombytes("I;16", (4, 1), ramp).save(tmp_path / "ramp.png")
    assert list(kept(tmp_path / "ramp.png").convert("L").tobytes()) == [0, 64, 128, 255]


def test_a_phones_largest_photograph_opens(tmp_path):
    Image.new("L", (8160, 6144), 90).save(tmp_path / "photo.jpg")
    assert kept(tmp_path / "photo.jpg").size == (800, 602)


def test_a_colour_profile_larger_than_the_limit_is_dropped(tmp_path):
    profile = random.Random(1).randbytes(560_000)
    Image.new("RGBA", (40, 30), (200, 0, 0, 100)).save(tmp_path / "flag.png", icc_profile=profile)
    flag = kept(tmp_path / "flag.png")
    assert (flag.size, flag.getpixel((0, 0))) == ((40, 30), (200, 0, 0, 100))


@pytest.mark.parametrize("grain", [2, 30], ids=["drawn", "painted"])
def test_a_map_with_clear_corners_keeps_its_size(tmp_path, grain):
    noise = (
        random.Random(1)
        .randbytes(750 * 500 * 3)
        .translate(bytes(110 + n % grain for n in range(256)))
    )
    sea = Image.frombytes("RGB", (750, 500), noise).convert("RGBA")
    sea.paste((0, 0, 0, 0), (0, 0, 50, 50))
    sea.save(tmp_path / "map.png")
    assert kept(tmp_path / "map.png", 500, 62_500, may_flatten=True).width == 500
