from shipwright.sheet.printout import Layout, Printout
from tests.support import case_ship


def test_each_layout_suggests_its_own_file_name():
    printed = [Printout.of([case_ship("gull")], layout).as_printed() for layout in Layout]
    titles = ["Gull", "Gull cards", "Gull station cards", "Gull counters", "Gull for the players"]
    assert [each.title for each in printed] == titles
    assert [each.as_printed().title for each in printed] == titles
