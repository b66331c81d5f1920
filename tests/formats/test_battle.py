import json

import pytest

from shipwright.storage.battles import battle_text, load_battle
from tests.storage.mutating import document
from tests.support import FORMATS

BOTH = pytest.mark.parametrize("name", ["battle-1.battle", "battle-1-cimmerian.battle"])


@BOTH
def test_battle_format_1_opens_whole(name):
    assert json.loads(battle_text(load_battle(FORMATS / name))) == document(name)


@BOTH
def test_it_can_be_fought_to_the_end(name):
    battle = load_battle(FORMATS / name)
    so_far = battle.log_text()
    battle.play_out()
    assert battle.fight.finished
    assert battle.log_text().startswith(so_far)


def test_a_redmoon_battle_means_what_it_did():
    battle = load_battle(FORMATS / "battle-1.battle")
    gull, wolf, dabchick = battle.fight.vessels
    assert (wolf.av_left(1), len(wolf.fires), gull.chains) == (40 - 13, 1, ((wolf.index, 115),))
    assert [gun.name for gun in gull.ready_guns(2)] == [gun.name for gun in gull.spec.guns[:2]]
    assert dabchick.spec.ship.price == 4000  # homebrew, from the file's own house rules
    battle.redo()
    assert battle.fight.acting.name == "Dabchick"


def test_a_cimmerian_battle_means_what_it_did():
    cog = load_battle(FORMATS / "battle-1-cimmerian.battle").fight.acting
    assert (cog.normal, cog.aggravated, cog.burning) == (6, 1, 1)
    assert cog.ready_round == {0: 1 + 1 + 2}  # a misfire costs her next two turns
