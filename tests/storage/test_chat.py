import pytest
from hypothesis import given
from hypothesis import strategies as st

from shipwright.core.errors import ShipwrightError
from shipwright.storage.chat import design_for_chat, design_from_chat
from shipwright.storage.designs import design_text
from tests.support import case_design

GULL = case_design("gull")
TEXT = design_text(GULL)


@pytest.mark.parametrize(
    "message",
    [
        TEXT,
        f"Here is my ship\n{TEXT}",
        f"[GM] Ada says:\nname your price\n\n{TEXT}\nWhat do you think? Armor is dear.",
        f"Here she is:\n```toml\n{TEXT}```\nGood luck!",
        f"```{TEXT.strip()}```",
        f"```\n{TEXT}",
        f"```roll 1d20``` and ```\n{TEXT}```",
        f"\ufeff \n\n{TEXT}\u200b  \n",
        f"```toml\n{TEXT}```".replace("\n", "  \r\n\u00a0\u00a0 "),
    ],
)
def test_a_design_is_read_as_chats_deliver_it(message):
    assert design_from_chat(message) == GULL


@given(st.text(st.sampled_from('`"\\\n\u00a0\u200b aŻ#='), max_size=30))
def test_any_words_survive_the_trip(words):
    design = GULL.changed(name=words, notes=f"```{words}```")
    assert design_from_chat(design_for_chat(design)) == design


@pytest.mark.parametrize(
    ("message", "why"),
    [("", "not a ship"), ("hull = “cog”", "straight quotes"), (" " * 2_000_000, "1 MB")],
    ids=["empty", "curly", "huge"],
)
def test_other_text_gets_a_plain_message(message, why):
    with pytest.raises(ShipwrightError, match=f"The pasted text: .*{why}"):
        design_from_chat(message)


@given(st.integers(0, len(TEXT)), st.integers(0, 20), st.text(max_size=5))
def test_mutated_text_is_a_design_or_a_message(at, cut, noise):
    try:
        outcome = design_from_chat(TEXT[:at] + noise + TEXT[at + cut :]).hull
    except ShipwrightError as error:
        outcome = str(error)
    assert outcome


def test_a_mistyped_last_line_is_not_taken_for_talk():
    with pytest.raises(ShipwrightError, match="Write armor = 2"):
        design_from_chat('Here she is\nhull = "cog"\narmor: 2')


def test_long_notes_at_the_end_are_not_taken_for_talk():
    assert design_from_chat('Look\nhull = "cog"\nnotes = """one\ntwo"""\nBye').notes == "one\ntwo"
