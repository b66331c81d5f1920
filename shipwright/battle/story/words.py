"""The phrases that stories are made of."""

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
SKIES = {"calm": " in a calm", "gale": " in a gale", "fog": " in fog", "night": " by night"}
# A blow is told by the first of these that it has.
BLOWS = {
    "boarded": "{ship} boarded {victim}",
    "aground": "{victim} struck the {terrain}",
    "ram": "{ship} rammed {victim}",
    "dismasted": "{ship} dismasted {victim}",
    "holed": "{ship} holed {victim}",
    "fire": "{ship} set {victim} alight",
    "critical": "{ship} landed a terrible hit on {victim}",
    "crew": "{ship} swept the deck of {victim}",
    "shot": "{ship} hit {victim} hard",
}
# How a ship went out: by an enemy's hand, and by none.
FATES = {
    "sinking": ("{ship} sank {victim}", "{victim} went down"),
    "wrecked": ("{ship} wrecked {victim}", "{victim} broke up"),
    "crippled": ("{ship} crippled {victim}", "{victim} was left a hulk"),
    "no crew": ("{ship} left {victim} without a crew", "{victim} was left without a crew"),
    "struck": ("{ship} took {victim} by boarding", "{victim} struck her colours"),
    "escaped": ("{victim} got away", "{victim} got away"),
    "removed": ("{victim} left the fight", "{victim} left the fight"),
}
OTHERS = {"sunk": "went down", "taken": "gave in", "escaped": "got away", "afloat": "drew off"}
DRAWS = {
    "nobody left": "Nobody was left to claim the day.",
    "no winner": "Nobody got what they came for.",
    "stalemate": "At last no ship could harm another, and nobody won.",
    "stopped": "There the fight was broken off, and nobody won.",
    "round limit": "The fight dragged on until it was broken off, and nobody won.",
}
STATES = (
    (1, "without a scratch"),
    (0.85, "with hardly a scratch"),
    (0.5, "damaged"),
    (0, "badly battered"),
)


def spelt(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else f"{count:,}"


def when(round_: int) -> str:
    if not round_:
        return "before it began"
    return (
        f"in the {ORDINALS[round_ - 1]} round" if round_ <= len(ORDINALS) else f"in round {round_}"
    )
