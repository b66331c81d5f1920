import io

import pytest
from PIL import Image
from pypdf import PdfReader

from shipwright.pdf.document import write_pdf
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.sheet.blocks import Column, Page, Table
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.printout import Printout, ShipToPrint
from shipwright.storage.pictures import read_picture
from tests.pdf.printing import LONG_NAME, RULES, pdf_of
from tests.pdf.reading import layout_faults, page_sizes, page_texts, says
from tests.support import build, case_ship, house_catalog


def front(ship, **options):
    return pdf_of([ship], **options)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595, 842))])
@pytest.mark.parametrize("name", [LONG_NAME, "W" * 120], ids=["words", "unbroken"])
def test_the_leviathan_fits_one_page_with_a_long_name(rules, paper, size, name):
    pdf = front(case_ship("leviathan", rules, name=name), paper=paper)
    assert page_sizes(pdf.data) == [size]
    assert layout_faults(pdf.data) == []
    assert says(pdf.data, name, "72,034 Marks")


@pytest.mark.parametrize("rules", RULES)
def test_every_hull_fits_one_page_and_the_reference_follows_once(rules, catalog):
    ships = [build(hull, rules) for hull in catalog.hulls]
    ships += [case_ship(name, rules) for name in ("gull", "red-tithe", "kestrel")]
    pdf = pdf_of(ships, reference=True)
    texts = page_texts(pdf.data)
    assert len(texts) == pdf.pages == len(ships) + 1
    assert texts[-1].startswith(f"{rules.title()} reference")
    assert all(ships[0].rules.book in text for text in texts)
    assert (layout_faults(pdf.data), pdf.warnings) == ([], [])


def test_each_rule_set_in_the_pdf_gets_a_reference_page():
    ships = [case_ship(name) for name in ("gull", "kestrel", "wolf")]
    titles = [text.split()[0] for text in page_texts(pdf_of(ships, reference=True).data)]
    assert titles == ["Gull", "Kestrel", "Wolf", "Redmoon", "Cimmerian"]


@pytest.mark.parametrize("rules", RULES)
def test_a_design_at_every_limit_runs_on_with_nothing_lost(rules):
    ship = build(
        "rowboat",
        rules,
        name="N" * 200,
        armor=100,
        extra_slots=100,
        cargo=1_000_000,
        soldiers=1_000_000,
        weapons=[{"type": "ballista", "position": "port", "count": 200}],
        ammo=[{"weapon": "ballista", "type": "bolt", "shots": 1_000_000}],
        officers=dict.fromkeys(("captain", "pilot", "navigator", "shipwright"), "O" * 200),
        gunners={"ballista": {"name": "G" * 200}},
        notes="Log entry.\n" * 150 + "word " * 3000 + "The end.",
    )
    pdf = front(ship)
    assert pdf.pages > 1
    assert layout_faults(pdf.data) == []
    assert says(pdf.data, "1,000,000", "200 port", "continued", "The end.", "not legal")
    assert " ".join(page_texts(pdf.data)).count("word") == 3000


def test_over_a_hundred_boxes_become_a_number_to_write_in():
    assert says(front(build("cog", armor=100)).data, "520 boxes with no penalty", "Normal damage:")


def test_an_unknown_hull_still_prints_her_price_and_findings():
    pdf = front(build("zeppelin", weapons=[{"type": "ballista"}]))
    assert says(pdf.data, "zeppelin", "at least 500 Marks", "Error.")


@pytest.mark.parametrize("name", ["Żmija — Чайка", "R&D <b>Victory</b>", "(a) \\ <img src='x'/>"])
def test_a_name_prints_as_typed(name):
    pdf = front(case_ship("gull", name=name))
    assert page_texts(pdf.data)[0].startswith(name)
    assert not pdf.warnings


def test_the_bill_and_findings_can_be_left_out():
    data = front(case_ship("kestrel"), bill=False).data
    assert says(data, "Kestrel", "Weapons")
    assert not says(data, "Price:")
    assert not says(data, "No weapon can fire astern")


@pytest.fixture
def red_picture(tmp_path):
    Image.new("RGB", (60, 40), "red").save(tmp_path / "flag.png")
    return read_picture(tmp_path / "flag.png")


@pytest.mark.parametrize(("colour", "mode"), [(False, "L"), (True, "RGB")])
def test_she_is_printed_in_greys_unless_colour_is_asked_for(red_picture, colour, mode):
    ship = case_ship("gull", looks={"picture": red_picture, "sails": "#00ff00"})
    pdf = front(ship, colour=colour)
    page = PdfReader(io.BytesIO(pdf.data)).pages[0]
    (image,) = page.images
    assert (image.image.mode, image.image.size) == (mode, (60, 40))
    assert (b"0.000 1.000 0.000 rg" in page.get_contents().get_data()) == colour
    assert layout_faults(pdf.data) == []


@pytest.mark.parametrize("rules", RULES)
def test_a_partys_own_leviathan_still_fits_one_page_of_letter(rules, red_picture):
    posts = {"Ada": "captain", "Bo": "helm", "Cy": "navigator", "Di": "damage-control"}
    ship = case_ship(
        "leviathan",
        rules,
        looks={"picture": red_picture},
        characters=[{"name": name, "post": post} for name, post in posts.items()],
        fittings=[{"type": "copper-sheathing"}, {"type": "chart-room"}],
        manifest=[{"name": name, "tons": 2, "value": 900} for name in ("Brandy", "Silk")],
    )
    pdf = front(ship, paper="letter")
    assert (pdf.pages, layout_faults(pdf.data)) == (1, [])


@pytest.mark.parametrize("rules", RULES)
def test_extreme_house_rules_still_lay_out(rules):
    catalog = house_catalog(f"""
        name = "{"H" * 200}"
        redmoon.gunnery.increments = 50
        cimmerian.health.track = {["hardpoint"] * 30}
        weapons.ballista.redmoon.increment = 1000000
        weapons.ballista.ammo.bolt.name = "{"B" * 200}"
        [hulls.raft]
        based_on = "black-dragon"
        name = "{"R" * 200}"
        length = 1
        beam = 2000
        redmoon = {{ sections = 8, masts = 8, av = 1000000, speed = 1000, oars = true }}
    """)
    ammo = [{"weapon": "ballista", "type": "bolt", "shots": 100}]
    ship = build("raft", rules, catalog, weapons=[{"type": "ballista"}], ammo=ammo)
    assert layout_faults(pdf_of([ship], reference=True).data) == []


def test_a_condition_and_a_first_page_are_printed():
    condition = SheetCondition("Old Faithful", section_damage=(0, 24), remarks=["Mast is sprung."])
    roster = Page("Home fleet", "", [Table("", [Column("Ship")], [["Old Faithful"]])])
    printout = Printout("Fleet", [ShipToPrint(case_ship("gull"), condition)], [roster])
    pdf = printout_pdf(printout, PrintOptions(reference=False))
    first, second = page_texts(pdf.data)
    assert first.startswith("Home fleet")
    assert second.startswith("Old Faithful")
    assert " 43 " in second
    assert "Mast is sprung." in second


def test_a_long_table_repeats_its_heading():
    table = Table("Ships", [Column("Vessel")], [[f"Ship {n}"] for n in range(150)])
    pdf = write_pdf([Page("Roster", "", [table])], "Roster", PrintOptions())
    assert pdf.pages > 1
    assert all("Vessel" in text for text in page_texts(pdf.data))
    assert layout_faults(pdf.data) == []
