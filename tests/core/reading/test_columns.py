"""Finding the source and the target among the columns of one kind of line."""

import pytest

from hanoi_core.reading.columns import Column, columns_of, find_route
from hanoi_core.reading.kinds import Kind, Row
from hanoi_core.reading.pegs import is_usual_name
from hanoi_core.reading.tokens import WORDS


def kind_of(lines, headings=()):
    return Kind(
        [Row(n, tuple(WORDS.findall(line))) for n, line in enumerate(lines, 1)], [*headings]
    )


def found(form, rows):
    """The route of lines in this form. Each word of `rows` fills one, by letters or by commas."""
    kind = kind_of(form.format(*(row.split(",") if "," in row else row)) for row in rows.split())
    return find_route(kind, columns_of(kind))


def positions(form, rows):
    route = found(form, rows)
    return route and (route.source.position, route.target.position)


LETTERED, NUMBERED = "AC AB CB AC BA BC AC", "13 12 32 13 21 23 13"


@pytest.mark.parametrize(
    ("values", "expected"),
    [("12", False), ("121", True), ("121311", True), ("12131", True), ("12113", False)],
)
def test_discs_alternate_in_four_steps_of_five(values, expected):
    assert Column(0, tuple(values), ()).has_disc_order == expected


@pytest.mark.parametrize(
    ("values", "expected"), [("1213", True), ("1212", False), ("1123", False), ("ABAC", False)]
)
def test_discs_are_three_numbers_that_alternate(values, expected):
    assert Column(0, tuple(values), ()).could_be_discs == expected


@pytest.mark.parametrize(
    ("line", "direction"),
    [
        ("from top of A", "from"),
        ("from very top of A", None),
        ("from 7 A", None),
        ("from B A", None),
    ],
)
def test_a_label_reaches_over_two_words_but_no_value(line, direction):
    assert columns_of(kind_of([line]))[-1].direction == direction


def test_a_word_that_changes_ends_a_label():
    assert columns_of(kind_of(["from left A", "from right A"]))[-1].direction is None


def test_headings_are_the_labels_of_a_table():
    assert [c.direction for c in columns_of(kind_of(["C A"], ["to", "from"]))] == ["to", "from"]


@pytest.mark.parametrize(
    ("line", "expected"), [("disk number 1", True), ("disk no. 1", True), ("disk A", False)]
)
def test_a_number_after_the_word_disk_is_a_disc(line, expected):
    assert columns_of(kind_of([line]))[-1].is_named_disc == expected


@pytest.mark.parametrize(
    ("form", "score"),
    [
        ("{} -> {}", 2),
        ("{} <- {}", 2),
        ("{} -> very nice rod {}", 2),
        ("{} -> very nice tall rod {}", 0),
        ("{} <- very nice tall rod {}", 0),
        ("{} -> 7 rod {}", 0),
    ],
)
def test_an_arrow_counts_only_near_both_pegs(form, score):
    assert found(form, LETTERED).direction_score == score


@pytest.mark.parametrize(
    ("form", "rows", "expected"),
    [
        ("from {} from {}", LETTERED, (1, 3)),
        ("{} -> {} -> done", LETTERED, (0, 2)),
        ("{} -> {} ( B )", LETTERED, (0, 2)),
        ("x : {} -> {}", LETTERED, (2, 4)),
        ("go {} -> {} -> B", LETTERED, None),
        ("{} -> {}", "AA AA AA", None),
        ("{} {}", "AA BB CC AB", None),
        ("{} {}", "Ost,Nord Nord,Ost", None),
        ("{} {}", "Ost,Nord Ost,West Nord,West", (0, 1)),
        ("{} {}", "Ost,Nord Sud,West Ost,West Sud,Nord Nord,West", None),
        ("von {} nach {}", "Ost,Nord Ost,West", None),
        ("from {} {}", "Ost,Nord Ost,West", None),
        ("from {} to {}", "Ost,Nord Ost,Nord", None),
        ("from {} to {}", "Ost,Nord West,Nord", (1, 3)),
        ("from {} to {}", "A,mid A,right", (1, 3)),
        ("from {} to {}", "A,Nord A,right", None),
        ("from {} to {}", "AB AC AD AB AC AD", None),
        ("disk {} -> {}", NUMBERED, None),
        ("from {} nach {}", "Ost,Nord Ost,West", None),
        ("{} -> {}", "A,Nord B,Nord", None),
        ("{} -> {}", "把到 把到", None),
        ("A B x y", "1 2 3", None),
        ("from {} to {}", "A,Nord B,Nord", None),
        ("word " * 13 + "{} -> {}", "AC AB AC", (13, 15)),
    ],
)
def test_what_makes_two_columns_of_words_a_route(form, rows, expected):
    assert positions(form, rows) == expected


@pytest.mark.parametrize(
    ("form", "rows", "is_a_route"),
    [
        ("{} {}", "13 12", False),
        ("{} -> {}", "13 12", True),
        ("{} {}", "1,30 1,2 30,2", False),
        ("{} -> {}", "10,30 10,20 30,20", True),
        ("{} {}", "13 12 32 22", True),
        ("{} {}", "13 12 32 23 21 22 33", False),
        ("{} -> {}", "11 22 22 33 12", True),
        ("{} {}", "13 21 12 32 13", False),
        ("{} {}", "13 21 12 32 13 12", True),
        ("{} -> {}", "13 21 12 32 13", True),
        ("{} -> {}", "11 22 11 33 12", False),
    ],
)
def test_numbers_are_pegs_if_they_have_an_arrow_or_differ_and_are_unlike_discs(
    form, rows, is_a_route
):
    assert bool(found(form, rows)) == is_a_route


@pytest.mark.parametrize(("typos", "is_a_route"), [("AP QB RC", True), ("AP QB RC AS", False)])
def test_seven_rows_in_ten_must_name_only_the_commonest_pegs(typos, is_a_route):
    assert bool(found("{} -> {}", f"{LETTERED} {typos}")) == is_a_route


@pytest.mark.parametrize(
    ("form", "rows", "is_a_route"),
    [
        ("7 " * 10 + "{} -> {}", "AC AC", True),
        ("7 " * 11 + "{} -> {}", "AC AC", False),
        ("7 " * 11 + "{} -> {}", LETTERED, True),
        ("{0} " * 11 + "-> {1}", LETTERED, True),
        ("{0} " * 12 + "-> {1}", LETTERED, False),
    ],
)
def test_at_most_twelve_columns_are_tried_and_those_that_change_are_kept(form, rows, is_a_route):
    assert bool(found(form, rows)) == is_a_route


@pytest.mark.parametrize(
    ("form", "rows", "expected"),
    [
        ("A -> C : {} -> {}", LETTERED, (4, 6)),
        ("{0} -> {0} : {1}", LETTERED, (0, 4)),
        ("{} -> {} {}", "112 213 123", (2, 3)),
        ("1 -> 3 : {} {}", "XZ XY ZY", (4, 5)),
        ("{} {} {}", "ABC ACB ABC ACB", (1, 2)),
        ("{} {} {}", "AAC BAB CBA ACB BCA", (1, 2)),
    ],
)
def test_of_several_routes_the_likeliest_is_taken(form, rows, expected):
    assert positions(form, rows) == expected


def test_a_usual_name_is_a_capital_a_role_or_a_numeral():
    assert all(map(is_usual_name, ["Q", "III", "First", "links"]))
    assert not any(map(is_usual_name, ["q", "QQ", "from", "Nord"]))


@pytest.mark.parametrize(
    ("form", "rows", "expected"),
    [
        ("Q {} zu {}", "AB AC AB", (1, 3)),
        ("{} {} zu Q", "AC BC AC", (0, 1)),
    ],
)
def test_a_fixed_letter_beside_a_route_does_not_make_it_a_guess(form, rows, expected):
    assert positions(form, rows) == expected
