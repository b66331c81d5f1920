"""Validate data against a pydantic model, and say what is wrong in plain words."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, FailFast, ValidationError
from pydantic_core import ErrorDetails

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import nearest, quoted

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

# A list in a file. Only its first bad entry is described: a million would fill the memory.
Rows = Annotated[tuple[T, ...], FailFast()]

MOST_FAULTS_SHOWN = 5
LONGEST_KEY_SHOWN = 300

_FAULTS = {
    "missing": "is missing",
    "int_type": "must be a whole number, without quotes",
    "int_parsing": "must be a whole number",
    "int_from_float": "must be a whole number",
    "string_unicode": "has half of a character in it",
    "bool_type": "must be true or false, without quotes",
    "bool_parsing": "must be true or false",
    "float_type": "must be a number",
    "float_parsing": "must be a number",
    "string_type": "must be text in quotes",
    "string_too_long": "is over the limit of {max_length:,} characters",
    "string_too_short": "must not be empty",
    "too_long": "is over the limit of {max_length:,} entries",
    "too_short": "has too few entries: it needs {min_length:,}",
    "greater_than_equal": "must not be less than {ge:,}",
    "less_than_equal": "is over the limit of {le:,}",
    "finite_number": "must be a number",
    "less_than": "must be less than {lt:,}",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "tuple_type": "must be a list",
    "named_tuple_type": "must be a list",
    "arguments_type": "must be a list",  # the same, before pydantic 2.14
    "list_type": "must be a list",
    "dict_type": "must be a table of keys",
    "model_type": "must be a table of keys",
    "dataclass_type": "must be a table of keys",
    "missing_argument": "is missing",
    "unexpected_keyword_argument": "is not a known key",
    "value_error": "{error}",
}


def validated(model: type[M], data: object) -> M:
    """Validate data, or raise a `ShipwrightError` that names the bad keys."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ShipwrightError(describe(error, model)) from None


def describe(error: ValidationError, model: type[BaseModel] | None = None) -> str:
    """Put pydantic's first few errors in plain words. `model` helps to suggest a key."""
    faults = error.errors(include_url=False)
    # A misspelt key is also reported as missing; the misspelling is the cause.
    faults.sort(key=lambda fault: fault["type"] != "extra_forbidden")
    lines = [_describe_fault(fault, model) for fault in faults[:MOST_FAULTS_SHOWN]]
    if len(faults) > len(lines):
        lines.append(f"And {len(faults) - len(lines):,} more.")
    return " ".join(lines)


def quoted_key(*steps: str) -> str:
    return quoted(".".join(steps), LONGEST_KEY_SHOWN)


def unknown_key(key: str, known: Sequence[str]) -> str:
    """Write the message for an unknown key, with the nearest known one."""
    message = f"Unknown key {quoted_key(key)}."
    guess = nearest(key.rpartition(".")[2], known)
    return f'{message} The nearest known key is "{guess[0]}".' if guess else message


def misplaced_key(key: str, name: str) -> str:
    """Write the message for a top-level key that was typed below a TOML table."""
    return f'Unknown key {quoted_key(key)}. Move "{name}" above the first [table] heading.'


def _describe_fault(fault: ErrorDetails, model: type[BaseModel] | None) -> str:
    place = fault["loc"]
    key = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in place)[1:]
    if fault["type"] == "extra_forbidden":
        return _describe_unknown_key(key, place, model)
    if fault["type"] == "tuple_type" and isinstance(fault["input"], dict) and len(place) == 1:
        return f"Write [[{key}]], with two brackets, above each entry of {quoted_key(key)}."
    template = _FAULTS.get(fault["type"])
    problem = template.format(**fault.get("ctx", {})) if template else f"is wrong: {fault['msg']}"
    if fault["type"] in ("literal_error", "enum") and isinstance(fault["input"], str):
        problem += f", not {quoted(fault['input'])}"
    return f"{quoted_key(key)} {problem}." if key else f"It {problem}."


def _describe_unknown_key(
    key: str, place: Sequence[int | str], model: type[BaseModel] | None
) -> str:
    table = model
    for step in place[:-1]:
        if table and step in table.model_fields:
            table = next(_models_in(table.model_fields[str(step)].annotation), None)
    if model and table is not model and place[-1] in model.model_fields:
        return misplaced_key(key, str(place[-1]))
    return unknown_key(key, list(table.model_fields) if table else [])


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
