"""The parts of a sheet about characters, fittings and cargo, and the GM's notes on parts."""

from collections.abc import Iterator

from shipwright.core.figure import Figure, marked, times
from shipwright.core.words import number, sentence
from shipwright.design.catalog.parts import Part, Weapon
from shipwright.design.catalog.skills import effects_of, skills_at
from shipwright.design.choices.characters import Character
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Post
from shipwright.sheet.blocks import Block, Column, Paragraph, Table, Text


def aboard_blocks(outfit: Outfit) -> Iterator[Block]:
    """Yield a block each for the characters, fittings and cargo, if the ship has any."""
    if outfit.characters:
        yield Text("Characters", list(_characters(outfit)))
    if outfit.fittings:
        yield Text("Fittings", list(fittings(outfit)))
    if outfit.design.manifest:
        yield _manifest(outfit)


def weapon_of(outfit: Outfit, character: Character) -> Weapon | None:
    """Return the type of weapon that a gunner fires, or None for any other character."""
    is_gunner = character.post is Post.GUNNER
    return outfit.catalog.weapons.get(character.weapon or "") if is_gunner else None


def rolls_of(outfit: Outfit, character: Character) -> list[Figure]:
    """Return the skills that a character rolls at their post."""
    weapon = weapon_of(outfit, character)
    skills = skills_at(outfit.rules, character.post)
    return [outfit.skill_of(character, skill.id, weapon) for skill in skills]


def fittings(outfit: Outfit) -> Iterator[Paragraph]:
    """Yield a paragraph for each fitting: its name, its bonuses and its own text."""
    for fitting, count in outfit.fittings:
        effects = ", ".join(
            f"{outfit.catalog.reword(label)} {marked(times(bonus, count), sign=True)}"
            for bonus, label in effects_of(fitting, outfit.rules)
        )
        name = outfit.name_of(fitting) + (f" × {count:,}" if count > 1 else "")
        counted = f"{effects}, already counted." if effects else ""
        yield f"{name}.", " ".join(filter(None, (counted, fitting.text)))


def part_notes(outfit: Outfit) -> Iterator[Paragraph]:
    """Yield the GM's note on each of the ship's parts that has one."""
    parts: list[Part] = [outfit.hull, outfit.helm, outfit.crew]
    parts += [weapon for weapon, _ in outfit.batteries]
    parts += [load.ammo for load in outfit.ammo]
    parts += [outfit.catalog.ram] if outfit.design.ram else []
    parts += [fitting for fitting, _ in outfit.fittings]
    return ((f"{outfit.name_of(part)}:", part.note) for part in parts if part.note.strip())


def character_line(outfit: Outfit, character: Character) -> Paragraph:
    """Return a character's name, followed by their post, what they roll and their attacks."""
    post = outfit.offer.post_of(character, outfit.rules.id)
    skills = ", ".join(f"{skill.label} {skill.text}" for skill in rolls_of(outfit, character))
    attacks = ", ".join(each.title for each in character.attacks if each.under(outfit.rules))
    name = character.name.strip()
    facts = (name and post, skills, attacks)
    return name or sentence(post), " ".join(f"· {each}" for each in facts if each)


def _characters(outfit: Outfit) -> Iterator[Paragraph]:
    """Yield each character's line, and after it the numbers of each of their attacks."""
    for character in outfit.characters:
        yield character_line(outfit, character)
        for attack in character.attacks:
            if profile := attack.under(outfit.rules):
                yield f"{attack.title}:", attack.description(profile, outfit.catalog)


def _manifest(outfit: Outfit) -> Table:
    design = outfit.design
    rows = [(each.name, f"{each.tons:,.10g}", number(each.value)) for each in design.manifest]
    if len(rows) > 1:
        rows.append(
            ("Total", f"{float(design.manifest_tons):,.10g}", number(design.manifest_value))
        )
    columns = (Column("Goods"), Column("Tons", "right"), Column(outfit.catalog.money.name, "right"))
    return Table("Manifest", columns, rows)
