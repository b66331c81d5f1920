"""A campaign's folder, and the small file that says what in it belongs together."""

import os
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from shipwright.campaign.campaign import Campaign
from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import validated
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.ids import LONGEST_NAME, Id, Name
from shipwright.design.ship import rule_set_named
from shipwright.rules.registry import load_catalog
from shipwright.storage.files import prefix_errors, read_bytes, write_atomically
from shipwright.storage.formats import read_toml_text, save_toml, toml_document, without_format
from shipwright.storage.house_rules import load_house_rules

FORMAT = 1
SUFFIX = ".campaign"
FILE_NAME = f"shipwright{SUFFIX}"
COPIES = "copies"  # a folder inside, for a fleet or rules whose own file is outside
COPY_MEGABYTES = 20
LONGEST_NOTES = 100_000

Keys = dict[str, Any]  # of the file, without its format and its defaults
FileName = Annotated[str, StringConstraints(strict=True, max_length=4096, pattern="^[^\x00]*$")]


class CampaignRecord(BaseModel):
    """The keys of a campaign file."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    name: Name = ""
    book: Id | None = None
    house: FileName = ""
    fleet: FileName = ""
    notes: Annotated[str, StringConstraints(strict=True, max_length=LONGEST_NOTES)] = ""
    unfinished: dict[FileName, Name] = Field(default_factory=dict)


class CampaignFolder:
    """A campaign's folder. Saving writes only the keys that have changed."""

    def __init__(self, path: Path) -> None:
        self.path, self.file = path, path / FILE_NAME
        self.file_error = self.house_error = self.fleet_error = ""  # why each was not read
        self._known: Keys = {}  # as last read or written here

    @property
    def has_file(self) -> bool:
        return os.path.lexists(self.file)

    def read_keys(self) -> Keys:
        with prefix_errors(self.file):
            if not (document := toml_document(read_toml_text(self.file))):
                raise ShipwrightError("It is empty.")
            return parse_keys(without_format(document, FORMAT))

    def guessed_keys(self) -> Keys:
        """Make keys for a folder that has none: its own name, and its only fleet and rules."""
        keys = {"name": self.path.name[:LONGEST_NAME]}
        for key, suffix in (("fleet", ".fleet"), ("house", ".toml")):
            if len(found := self.files(suffix)) == 1:
                keys[key] = found[0].name
        if "house" in keys:
            try:
                load_house_rules(self.path / keys["house"])
            except ShipwrightError:  # another program's TOML
                del keys["house"]
        return keys

    def files(self, suffix: str) -> list[Path]:
        """List the folder's files of one kind, in order of name."""
        paths: list[Path] = []
        with suppress(OSError):
            paths = [each for each in self.path.iterdir() if each.suffix.lower() == suffix]
        shown = (each for each in paths if not each.name.startswith("."))
        return sorted(shown, key=lambda each: each.name.casefold())

    def open(
        self, catalog: Catalog, otherwise: Keys | None = None, unsaved: Keys | None = None
    ) -> Campaign:
        """Read all that can be read, and note the cause of whatever cannot.

        `otherwise` stands in for a missing file, and `unsaved` is what could not be written last
        time. Custom rules in `catalog` take the place of the campaign's own.
        """
        keys = None if self.has_file else otherwise
        try:
            keys = self.read_keys() if self.has_file else keys
        except ShipwrightError as error:
            self.file_error = str(error)
        keys = self.guessed_keys() if keys is None else keys
        self._known = self.keys_of(self._bare_campaign(keys, catalog))
        for key in ("house", "fleet"):
            if self._known.get(key, "").startswith(f"{COPIES}/"):
                # A change, to be saved: work on the copy must not give way to the original later.
                self._known[key] = keys[key]
        campaign = self._bare_campaign(unsaved or keys, catalog)
        if campaign.house_file and not catalog.house:
            try:
                catalog = load_house_rules(campaign.house_file).for_book(campaign.book)
                campaign = replace(campaign, catalog=catalog)
            except ShipwrightError as error:
                self.house_error = str(error)
        if campaign.fleet_file:
            from shipwright.storage.fleets import load_fleet  # slow, and a newcomer has no fleet

            try:
                return campaign.with_fleet(load_fleet(campaign.fleet_file).for_book(campaign.book))
            except ShipwrightError as error:
                self.fleet_error = str(error)
        return campaign

    def has_changes(self, campaign: Campaign) -> bool:
        return self.keys_of(campaign) != self._known

    def save(self, campaign: Campaign) -> None:
        """Write the campaign's file. What another window has changed meanwhile is kept."""
        ours, theirs = self.keys_of(campaign), self._known
        with suppress(OSError):  # saving will say what is wrong
            self.path.mkdir(parents=True, exist_ok=True)
        if self.has_file:
            try:
                theirs = self.read_keys()
            except ShipwrightError:
                self._keep_unreadable_file()
        save_toml(self.file, {"format": FORMAT, **_merged(self._known, ours, theirs)})
        self._known = ours

    def copy_outside_files(self, campaign: Campaign) -> None:
        """Keep a copy of a fleet or rules from elsewhere, so that the folder can travel alone."""
        for path in filter(None, (campaign.house_file, campaign.fleet_file)):
            if not path.is_relative_to(self.path):
                copy = self.path / COPIES / path.name
                with suppress(OSError, ShipwrightError):  # the file itself is still there
                    data = read_bytes(path, COPY_MEGABYTES)
                    if not copy.exists() or read_bytes(copy, COPY_MEGABYTES) != data:
                        copy.parent.mkdir(exist_ok=True)
                        write_atomically(copy, data)

    def keys_of(self, campaign: Campaign) -> Keys:
        """Return the keys that a campaign's file should hold."""
        fights = campaign.unfinished.items()
        keys = {
            "name": campaign.name,
            "book": campaign.book,
            "house": self.name_of(campaign.house_file),
            "fleet": self.name_of(campaign.fleet_file),
            "notes": campaign.notes,
            "unfinished": {self.name_of(path): title[:LONGEST_NAME] for path, title in fights},
        }
        return {key: value for key, value in keys.items() if value}

    def name_of(self, path: Path | None) -> str:
        """Write a path relative to this folder, so that both can be moved together."""
        if path is None:
            return ""
        try:
            return Path(os.path.relpath(path, self.path)).as_posix()
        except ValueError:  # on another drive
            return path.as_posix()

    def path_of(self, name: str) -> Path:
        """Find the file that a key names, or else the folder's copy of it."""
        path = Path(os.path.normpath(self.path / name))
        copy = self.path / COPIES / path.name
        return copy if not os.path.lexists(path) and os.path.lexists(copy) else path

    def _bare_campaign(self, keys: Keys, catalog: Catalog) -> Campaign:
        fights = {self.path_of(name): title for name, title in keys.get("unfinished", {}).items()}
        return Campaign(
            self.path,
            catalog.for_book(keys.get("book")),
            name=keys.get("name", ""),
            notes=keys.get("notes", ""),
            house_file=self.path_of(keys["house"]) if keys.get("house") else None,
            fleet_file=self.path_of(keys["fleet"]) if keys.get("fleet") else None,
            unfinished={path: title for path, title in fights.items() if os.path.lexists(path)},
        )

    def _keep_unreadable_file(self) -> None:
        """Move a damaged file aside, since it may hold notes that can be read by eye."""
        copy = self.file.with_name(f"{FILE_NAME}.damaged")
        while os.path.lexists(copy):
            copy = copy.with_name(f"{copy.name}~")
        try:
            shutil.move(self.file, copy)
        except OSError:
            raise ShipwrightError(f"{self.file} cannot be read, so it is left as it is.") from None


def parse_keys(table: object) -> Keys:
    """Check the keys of a campaign file."""
    record = validated(CampaignRecord, table)
    if record.book and record.book not in load_catalog().rule_sets:
        with prefix_errors('"book"'):
            rule_set_named(record.book, load_catalog())
    return record.model_dump(exclude_defaults=True)


def _merged(base: Keys, ours: Keys, theirs: Keys) -> Keys:
    """Merge a campaign file's keys after two windows have changed them.

    Each key comes from the window that changed it, or from ours if both did. Notes are joined.
    """
    merged = {
        key: (theirs if ours.get(key) == base.get(key) else ours).get(key)
        for key in CampaignRecord.model_fields
    }
    old, mine, other = (each.get("notes", "") for each in (base, ours, theirs))
    if old not in (mine, other) and other not in mine:
        added = other.removeprefix(old).strip()
        merged["notes"] = f"{mine}\n\n{added}"[:LONGEST_NOTES]
    return {key: value for key, value in merged.items() if value}
