import csv

from shipwright.campaign.fleet import Fleet
from shipwright.storage.ledger_csv import save_ledger

TYPED = ["=1+1", "+2", "-3", "@SUM(A1)", "\t=1", " =1", "1/2", "007", "true", "March 1"]
TYPED += ["1e5", "3 pm", "50%", "2nd May"]


def test_the_ledger_is_exported_with_users_text_as_text(catalog, tmp_path):
    fleet = Fleet(catalog).with_entry('Żmija, "海燕"', -7, ("=one", "two"))
    for text in TYPED:
        fleet = fleet.with_entry(text, 1)
    save_ledger(fleet, path := tmp_path / "ledger.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        headings, first, *rest = csv.reader(file)
    assert headings == ["Day", "Entry", "Marks", "Balance", "Details"]
    assert first == ["1", 'Żmija, "海燕"', "-7", "-7", "'=one\ntwo"]
    assert [row[1] for row in rest] == [f"'{text}" for text in TYPED]


def test_words_that_no_spreadsheet_misreads_get_no_mark(catalog, tmp_path):
    texts = ["30 days pass", "2 barrels of rum", "May", "3rd voyage"]
    fleet = Fleet(catalog)
    for text in texts:
        fleet = fleet.with_entry(text)
    save_ledger(fleet, path := tmp_path / "ledger.csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert [row[1] for row in csv.reader(file)][1:] == texts
