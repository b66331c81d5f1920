import shutil

import pytest

from shipwright.storage.campaigns import FILE_NAME, CampaignFolder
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
