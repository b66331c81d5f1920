"""The catalog's numbers for the time between fights."""

from shipwright.design.schema import AtLeastOne, Count, Percent, Positive, Table, setting


class Campaign(Table):
    """The `[campaign]` table of the catalog."""

    sale_percent: Percent = setting("A ship sells for this % of her price, minus her repair bill")
    month_days: Positive = setting("Days in a month of wages")
    yard_work_per_day: Positive = setting("Price of the repairs that a shipyard does in a day")
    pool_repair_hours: AtLeastOne = setting(
        "Hours that a repair roll takes (if successes are counted)"
    )
    high_grievances: Positive = setting("Grievances that upset a crew that expects a lot")
    medium_grievances: Positive = setting("Grievances that upset a crew that expects less")
    navigation_dc: Count = setting("DC of a day's navigation roll (if a bonus is added)")
    navigation_difficulty: Count = setting(
        "Difficulty of a day's navigation roll (if successes are counted)"
    )
    astray_percent: Percent = setting("% of a day's distance made when the navigation fails")
