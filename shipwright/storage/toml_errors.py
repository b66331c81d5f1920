"""Explains how to fix a line that is not valid TOML, without the parser's jargon."""

import re

import tomli

LONGEST_LINE_SHOWN = 80
# What word processors and web pages slip into text.
_STRAY_SIGNS = {
    "“”„\u2018\u2019": 'Use straight quotes: "like this".',
    "\N{NO-BREAK SPACE}": "It has a no-break space: type its spaces again.",
}
_SWITCHES = {"true": ("yes", "y", "on", "true"), "false": ("no", "n", "off", "false")}


def describe_toml_error(text: str, error: tomli.TOMLDecodeError) -> str:
    """Quote the bad line, with a suggested fix if one is known."""
    line = "".join(text.split("\n")[error.lineno - 1 : error.lineno])[:LONGEST_LINE_SHOWN]
    hint = next((hint for signs, hint in _STRAY_SIGNS.items() if set(signs) & set(line)), "")
    line = "".join(each if each.isprintable() else " " for each in line).strip()
    if hint := hint or _hint(line, error.msg):
        return f"Line {error.lineno} cannot be read: {line} → {hint}"
    return f"Line {error.lineno} is not valid TOML ({error.msg}): {line}"


def _hint(line: str, complaint: str) -> str:
    if line.startswith("```"):
        return "Remove the lines of backticks: they belong to a chat."
    if heading := re.fullmatch(r"\[\s*([\w.-]+)\s*\]", line):
        return (
            f"This heading stands twice. Write each entry of a list under [[{heading[1]}]], with "
            "two brackets, and the keys of anything else under one heading."
        )
    if heading := re.fullmatch(r"\[\[\s*([\w.-]+)\s*\]\]", line):
        return f"Write every entry under [[{heading[1]}]], with two brackets."
    if heading := re.fullmatch(r"\[([\w.-]+(?: [\w.-]+)+)\]", line):
        return f"Write [{heading[1].replace(' ', '-')}]"
    if not (pair := re.fullmatch(r"([\w. -]+?)\s*([=:])\s*(.*?)(?:\s+#.*)?", line)):
        return ""
    if "overwrite" in complaint:
        return f'"{pair[1]}" is set twice: keep one of the lines.'
    key, value = pair[1].replace(" ", "_"), _as_toml(pair[3])
    if not value:
        return f'Give "{key}" a value, or remove the line.'
    return f"Write {key} = {value}" if (key, "=", value) != pair.groups() else ""


def _as_toml(value: str) -> str:
    for switch, words in _SWITCHES.items():
        if value.lower() in words:
            return switch
    if whole := re.fullmatch(r"(-?\d{1,3}(?:[, ]\d{3})+|-?\d+)(?: [^\W\d]+)?", value):
        return str(int(re.sub("[, ]", "", whole[1])))
    if re.fullmatch(r"-?\d*[,.]\d{1,2}", value):
        return str(float(value.replace(",", ".")))
    if not value or value[0] in "[{" or value.count('"') > 1:
        return value
    return '"' + value.strip("\"'") + '"'
