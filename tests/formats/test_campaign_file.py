import shutil
from pathlib import Path

import pytest

from shipwright.campaign.campaign import Campaign
from shipwright.storage.campaigns import FILE_NAME, CampaignFolder
from shipwright.storage.fleets import save_fleet
from tests.support import FORMATS


def test_format_1_opens_whole_and_is_saved_as_it_was(catalog, tmp_path):
    (tmp_path / "released").mkdir()
    for name in ("house-rules-2.toml", "fleet-3.fleet", "released/holed.battle"):
        shutil.copy(FORMATS / name, tmp_path / name)
    shutil.copy(FORMATS / "campaign-1.campaign", tmp_path / FILE_NAME)
    folder = CampaignFolder(tmp_path)
    campaign, keys = folder.open(catalog), folder.read_keys()
    assert (campaign.name, campaign.book) == ("Saltmarsh", "redmoon")
    assert (campaign.catalog.house.title, campaign.party_ship.title) == ("Friday game", "Gull")
    assert campaign.notes == "The pilot is a traitor.\nTell nobody."
    assert campaign.unfinished == {tmp_path / "released" / "holed.battle": "Gull v Wolf"}
    folder.save(campaign)
    assert folder.read_keys() == keys


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "It is empty"),
        ("format = 2", "A newer Shipwright"),
        ('book = "redmon"', '"book"'),
        ("notes = 7", '"notes"'),
        ('fleet = "a\\u0000b"', '"fleet"'),
        ('nmae = "Saltmarsh"', '"nmae"'),
        ('name = "Salt', "Line 1"),
    ],
)
def test_a_bad_file_names_its_fault_and_the_folder_still_opens(catalog, tmp_path, text, cause):
    (tmp_path / FILE_NAME).write_text(text)
    folder = CampaignFolder(tmp_path)
    assert folder.open(catalog).name == tmp_path.name
    assert FILE_NAME in folder.file_error
    assert cause in folder.file_error


def test_work_on_a_travelling_copy_of_the_fleet_outlasts_the_return_home(catalog, tmp_path):
    original = Path(shutil.copy(FORMATS / "fleet-3.fleet", tmp_path))
    folder = CampaignFolder(tmp_path / "Saltmarsh")
    folder.save(campaign := Campaign(folder.path, catalog, fleet_file=original))
    folder.copy_outside_files(campaign)
    away = original.rename(tmp_path / "away")
    campaign = folder.open(catalog)
    assert folder.has_changes(campaign)
    folder.save(campaign)
    save_fleet(campaign.fleet.with_entry("A bribe", -50), campaign.fleet_file)
    away.rename(original)
    assert folder.open(catalog).fleet.ledger[-1].text == "A bribe"


def test_a_second_damaged_file_does_not_replace_the_first(catalog, tmp_path):
    damaged = ['notes = "The pilot is', 'notes = "Buy ro']
    for text in damaged:
        (tmp_path / FILE_NAME).write_text(text)
        CampaignFolder(tmp_path).save(Campaign(tmp_path, catalog, "Saltmarsh"))
    assert [path.read_text() for path in sorted(tmp_path.glob("*.damaged*"))] == damaged
