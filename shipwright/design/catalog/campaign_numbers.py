"""The catalog's numbers for the time between fights."""

from shipwright.design.schema import AtLeastOne, Count, Percent, Positive, Table, about


class Campaign(Table):
    sale_percent: Percent = about("A ship sells for this % of her price less her repair bill")
    month_days: Positive = about("Days in a month of wages")
    yard_work_per_day: Positive = about("Price of the repairs that a yard does in a day")
    pool_repair_hours: AtLeastOne = about(
        "Hours that a repair roll takes, where successes are counted"
    )
    high_grievances: Positive = about("Grievances that sour a crew with high hopes")
    medium_grievances: Positive = about("Grievances that sour a crew with middling hopes")
    navigation_dc: Count = about("DC of a day's navigation, where a bonus is added")
    navigation_difficulty: Count = about(
        "Difficulty of a day's navigation, where successes are counted"
    )
    astray_percent: Percent = about("% of a day's distance made when the navigation fails")
