import io
import random

import pypdf
import pytest

from shipwright.core.errors import ShipwrightError
from shipwright.design.ship import evaluate
from shipwright.pdf.document import write_pdf
from shipwright.pdf.options import PrintOptions
from shipwright.sheet.blocks import Page
from shipwright.storage.attachments import designs_in_pdf, load_designs
from shipwright.storage.files import MEGABYTE
from tests.pdf.printing import pdf_of as printed
from tests.support import FORMATS, case_design, case_ship, house_catalog


def exported(*ships):
    return printed(ships).data


def carrying(*attachments):
    return write_pdf([Page("Other", "", [])], "Other", PrintOptions(), attachments).data


def rewritten(data, password=None):
    writer, output = pypdf.PdfWriter(clone_from=io.BytesIO(data)), io.BytesIO()
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    writer.write(output)
    return output.getvalue()


def test_ships_come_back_whole_and_in_order_whatever_their_names():
    names = ["Żmija — Чайка", "Gull", "Gull", 'Wave/Runner: "II"?', "CON", "海燕 🐦", *"ABCDEF"]
    ships = [case_ship("red-tithe", name=name) for name in names]
    data = exported(*ships)
    assert designs_in_pdf(data) == designs_in_pdf(rewritten(data)) == [s.design for s in ships]


def test_the_first_format_of_pdf_still_opens():
    assert load_designs(FORMATS / "sheet-1.pdf") == [case_design("gull")]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "not a PDF"),
        (lambda: exported(case_ship("gull"))[:3000], "cut short"),
        (lambda: rewritten(exported(case_ship("gull")), "secret"), "password"),
        (lambda: carrying(), "carries no ships"),
        (lambda: carrying(("invoice.xml", b"<a/>")), "carries no ships"),
        (lambda: carrying(("a.ship", b"hull = ")), 'attachment "a.ship": Line 1'),
        (lambda: carrying(("a.ship", b"format = 99")), "newer Shipwright"),
        (lambda: carrying(("a.ship", b" " * (MEGABYTE + 1))), "limit of 1 MB"),
        (lambda: carrying(("a.ship", b" " * 30 * MEGABYTE)), "1 MB each"),
        (lambda: carrying(*[("a.ship", b" " * MEGABYTE)] * 11), "10 MB of designs"),
        (lambda: carrying(*[("a.ship", b'hull = "cog"')] * 1001), "1,000"),
        (lambda: bytes(20 * MEGABYTE + 1), "limit of 20 MB"),
    ],
)
def test_a_bad_pdf_gets_a_plain_message(make, message, tmp_path):
    path = tmp_path / "odd.PDF"
    path.write_bytes(make())
    with pytest.raises(ShipwrightError, match=rf"odd\.PDF: .*{message}"):
        load_designs(path)


def test_more_ships_than_could_be_read_back_are_refused():
    with pytest.raises(ShipwrightError, match="at most 1,000 ships"):
        exported(*[case_ship("gull")] * 1001)


def test_a_mutated_pdf_opens_or_gets_a_message():
    data, dice, outcomes = exported(case_ship("gull")), random.Random(5), set()
    # Most of the file is fonts, which reading never looks at.
    telling = [data.index(word) for word in (b"/EmbeddedFiles", b"/Filespec", b"xref", b"trailer")]
    for _ in range(150):
        mutant = bytearray(data)
        for _ in range(dice.randint(1, 4)):
            at = dice.choice(telling) + dice.randint(-200, 400)
            mutant[at : at + dice.choice((1, 1, 8))] = dice.choice((b"0", b"9", b"[", b"<<", b""))
        try:
            outcomes.add(designs_in_pdf(bytes(mutant))[0].name)
        except ShipwrightError:
            outcomes.add("refused")
    assert outcomes == {"Gull", "refused"}


def test_a_pdf_locked_with_aes_is_called_locked():
    writer, output = pypdf.PdfWriter(clone_from=io.BytesIO(carrying())), io.BytesIO()
    writer.encrypt("secret", algorithm="RC4-128")
    # The lock alone is read before the password is asked for, so only the lock need be AES.
    lock, name, number = writer._encrypt_entry, pypdf.generic.NameObject, pypdf.generic.NumberObject
    lock.update({name("/V"): number(5), name("/R"): number(6), name("/Length"): number(256)})
    for key, size in (("/O", 48), ("/U", 48), ("/OE", 32), ("/UE", 32), ("/Perms", 16)):
        lock[name(key)] = pypdf.generic.ByteStringObject(bytes(size))
    lock[name("/CF")] = pypdf.generic.DictionaryObject()
    writer.write(output)
    with pytest.raises(ShipwrightError, match="locked"):
        designs_in_pdf(output.getvalue())


def test_a_pdf_carries_her_homebrew():
    theirs = house_catalog("fittings.figurehead.price = 800")
    ship = case_ship("gull", catalog=theirs, fittings=[{"type": "figurehead"}])
    [design] = designs_in_pdf(exported(ship))
    assert evaluate(design, house_catalog("")).price == 14_665 + 800
