"""What a phone may send, and the events that the server passes on to the lobby."""

from typing import Annotated, Literal, NamedTuple, Protocol

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from shipwright.design.choices.characters import MOST_CHARACTERS
from shipwright.table.calls import LONGEST_CALL

Key = Annotated[str, Field(pattern="^[0-9a-f]{1,64}$")]


class _Message(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Hello(_Message):
    """The first message. `browser` is a random token that the page keeps."""

    type: Literal["hello"]
    browser: Annotated[Key, Field(min_length=16)]


class Sit(_Message):
    """Take these seats, and give up any others."""

    type: Literal["sit"]
    seats: Annotated[tuple[Key, ...], Field(max_length=MOST_CHARACTERS)]


class Choose(_Message):
    """Take a choice of one of this browser's seats. `text` is typed dice, or an option."""

    type: Literal["choose"]
    seat: Key
    choice: Key
    text: Annotated[str, Field(max_length=LONGEST_CALL)] = ""


class Ping(_Message):
    """Asks for a sign of life, since a page cannot see the socket's own pings."""

    type: Literal["ping"]


Message = Hello | Sit | Choose | Ping
MESSAGE: TypeAdapter[Message] = TypeAdapter(
    Annotated[Message, Field(discriminator="type")],
    config=ConfigDict(cache_strings=False),  # or every browser's token would be kept
)


class Phone(Protocol):
    """One open page. Neither method waits for the network."""

    secret: str  # of the link that it came by

    def send(self, kind: str, text: str) -> None:
        """Send a message, in place of any of the same kind that has yet to go."""

    def close(self) -> None: ...


class Event(NamedTuple):
    """A message from a phone, on its way to the lobby."""

    phone: Phone
    message: Hello | Sit | Choose | None  # None when the phone has gone
