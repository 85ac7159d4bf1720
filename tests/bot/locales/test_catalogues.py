import ast
import re
from functools import cache

import pytest

from bot import locales
from hanoi_core import read_move_number
from scripts import catalogues
from tests.bot.features.test_help import button_labels

TRANSLATE = "Run `uv run scripts/catalogues.py`, and translate the empty and fuzzy entries."

template = cache(catalogues.template)
every_catalogue = pytest.mark.parametrize("code", locales.CATALOGUES)


def translations(code):
    """Each English sentence, with each of its forms in that language."""
    for message in catalogues.read(locales.CATALOGUES[code]):
        if message.id:
            forms = message.string if message.pluralizable else [message.string]
            english = message.id[1] if message.pluralizable else message.id
            yield from ((english, "" if message.fuzzy else form) for form in forms)


def test_every_sentence_in_the_source_is_written_out_and_extracted():
    for package in "bot", "hanoi_core":
        for file in (catalogues.ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "plural"):
                    assert node.args[0].value in template(), file


@every_catalogue
def test_a_catalogue_is_up_to_date_and_whole(code):
    ids = {message.id for message in catalogues.read(locales.CATALOGUES[code])}
    assert ids == {message.id for message in template()}, TRANSLATE
    assert [english for english, words in translations(code) if not words] == [], TRANSLATE


@every_catalogue
def test_placeholders_and_markup_are_those_of_the_english(code):
    def skeleton(text):
        return (
            set(re.findall("{.*?}|[{}]", text)),
            text.count("**"),
            text.count("`") % 2,
            text[:2] == "- ",
        )

    assert [
        words for english, words in translations(code) if skeleton(english) != skeleton(words)
    ] == [], f"Keep the placeholders and marks of the English. If a text is empty: {TRANSLATE}"


@every_catalogue
def test_commands_stay_english_and_buttons_go_by_their_labels(code):
    known = dict(translations(code))
    labels = {label: known.get(label) or known.get(f"{label} {{day}}") for label in button_labels()}
    assert [label for label, words in labels.items() if not words] == [], TRANSLATE
    for english, words in translations(code):
        for span in re.findall("`(.*?)`", english):
            shown = labels[span].replace("{day}", "").strip() if span in labels else span
            assert f"`{shown}`" in words, f"The translation of this needs `{shown}`: {english}"


@every_catalogue
def test_a_number_that_we_show_can_be_typed_back(code):
    for k in 1_000, 65_535, 2**64 - 1:
        assert read_move_number(locales.find(code).write(k), 2**64) == k
