"""The first release's captain, kept as a yardstick.

She is changed only where the rules have changed under her: range is between hulls, and land and
fog can stop a shot. She knows nothing of goals or stances.
"""

from dataclasses import replace

from shipwright.rules.redmoon.vessel import RedmoonVessel

from . import cimmerian_captain, common, redmoon_captain


def released(fight):
    tactics = redmoon_captain if isinstance(fight.acting, RedmoonVessel) else cimmerian_captain
    return common.next_order(replace(fight, rules=replace(fight.rules, captain=tactics)))
