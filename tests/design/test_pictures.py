import io
import random

import pytest
from PIL import Image

from shipwright.core.errors import ShipwrightError
from shipwright.design.design import Design
from shipwright.storage.chat import design_for_chat
from shipwright.storage.designs import design_text, parse_design
from shipwright.storage.pictures import read_picture


def test_a_photograph_is_kept_at_a_modest_size(tmp_path):
    noise = random.Random(1).randbytes(1200 * 600 * 3)
    Image.frombytes("RGB", (1200, 600), noise).save(tmp_path / "her.bmp")
    design = Design(hull="cog").with_looks(picture=read_picture(tmp_path / "her.bmp"))
    assert parse_design(design_text(design)) == design
    width, height = Image.open(io.BytesIO(design.looks.picture_bytes)).size
    assert (width <= 800, width / height) == (True, pytest.approx(2, abs=0.02))
    assert len(design.looks.picture_bytes) <= 150_000
    assert "picture is left out" in design_for_chat(design)
    assert len(design_for_chat(design)) < 100


def test_a_huge_or_broken_image_is_refused(tmp_path):
    Image.new("1", (8000, 8000)).save(tmp_path / "huge.png")
    Image.effect_noise((99, 99), 50).save(tmp_path / "cut.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "cut.png").read_bytes()[:500])
    for name, words in (("huge.png", "over the limit of 50 million"), ("cut.png", "damaged")):
        with pytest.raises(ShipwrightError, match=f"{name}.*{words}"):
            read_picture(tmp_path / name)
