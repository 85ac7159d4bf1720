"""What one line is, once the first lines have settled the format."""

import tracemalloc
from dataclasses import replace
from unittest.mock import patch

import pytest

from hanoi_core import Puzzle, UnreadableError, check
from hanoi_core.reading.formats import choose_format
from hanoi_core.reading.lines import LineReader
from hanoi_core.reading.output import Output
from tests.core.reading.test_formats import recursive
from tests.core.reading.test_output import outcome, printed

GERMAN, ARROW, BARE = "Lege Scheibe {d} von {a} nach {b}", "{a} -> {b}", "{a} {b}"


def reader_after(lines, par=7):
    reader = LineReader(choose_format(lines), par)
    for number, line in enumerate(lines, 1):
        list(reader.read(number, line))
    return reader


def classify(reader, line):
    """Its moves, or what else it is."""
    try:
        moves = " ".join(move.source + move.target for move in reader.read(99, line))
    except UnreadableError:
        return "broken"
    return moves or ("doubtful" if reader.doubtful else "noise")


@pytest.mark.parametrize(
    ("form", "names", "line", "expected"),
    [
        (ARROW, "ABC", "A -> C", "AC"),
        (ARROW, "ABC", "A to C", "AC"),
        (ARROW, "ABC", "Welcome to C, B geht => A", "broken"),
        (ARROW, ["src", "aux1", "dst"], "Erst src, dann aux1", "doubtful"),
        ("von {a} nach {b}", "ABC", "von A nach C", "AC"),
        ("von {a} nach {b}", "ABC", "7 von C nach A", "CA"),
        (ARROW, "ABC", "Moved from C to A", "CA"),
        (ARROW, "ABC", "Move disk 1 from A to C", "AC"),
        (ARROW, "ABC", "peg A to peg C", "doubtful"),
        (ARROW, "abc", "A to C", "ac"),
        (ARROW, ["left", "mid", "right"], "left to right", "leftright"),
        (ARROW, "ABC", "AD", "noise"),
        (ARROW, "ABC", "DA", "noise"),
        (ARROW, "ABC", "AC 13", "noise"),
        (ARROW, "123", "13", "noise"),
        (ARROW, "ABC", "so A -> C, A -> B", "AC AB"),
        (ARROW, "ABC", "so C -> A", "CA"),
        (ARROW, "ABC", "7 C -> A", "CA"),
        (ARROW, "ABC", "CB, C -> A", "CB CA"),
        (ARROW, "ABC", "C -> A, CB", "CA CB"),
        (ARROW, "ABC", "peg B: C -> A", "CA"),
        (ARROW, "ABC", "oops B to A and C -> A", "broken"),
        (ARROW, "ABC", "C -> A und B", "broken"),
        (ARROW, "ABC", "C -> A, ( B ) !", "broken"),
        (ARROW, "ABC", "C -> A so ist B", "CA"),
        (ARROW, "123", "3 -> 1 (2)", "31"),
        (ARROW, "123", "3 -> 1 -> 2", "broken"),
        (ARROW, "123", "3 -> 1 (2 x)", "broken"),
        (ARROW, "ABC", "Erst C, dann A", "doubtful"),
        (ARROW, "ABC", "Erst A, dann A", "doubtful"),
        (ARROW, "ABC", "A, dann C, dann A", "doubtful"),
        (ARROW, "ABC", "Pegs: A, B and C", "noise"),
        (ARROW, "ABC", "Carry A TO C via B", "doubtful"),
        (ARROW, "ABC", "Carry C => A via B", "broken"),
        (ARROW, "ABC", "Carry C to C", "doubtful"),
        (ARROW, "ABC", "A to A, B, C", "noise"),
        (ARROW, "ABC", "Welcome to C, B and A", "noise"),
        (ARROW, "ABC", "in -> out", "noise"),
        (ARROW, "ABC", "A -> Quux;", "broken"),
        (ARROW, "ABC", "A -> X", "broken"),
        (ARROW, "ABC", "X marks A", "noise"),
        (ARROW, "ABC", "C -> A.", "CA"),
        (ARROW, "ABC", "xc -> A", "broken"),
        (ARROW, "abc", "so magic -> a, b", "doubtful"),
        ("{d}: {a} -> {b}", "ABC", "x: A -> Q", "doubtful"),
        ("go ( {a} , {b} )", "ABC", "go ( home )", "noise"),
        (BARE, "ABC", "7 C B ok", "doubtful"),
        (BARE, "123", "3 2 1", "noise"),
        (BARE, "123", "3 2 7", "doubtful"),
        (BARE, "123", "7 3 2", "doubtful"),
        (BARE, "123", "3 7", "noise"),
        (BARE, "ABC", "C B A", "noise"),
        (BARE, "ABC", "C B ok 7", "CB"),
        (BARE, "ABC", "7 # C B", "CB"),
        (BARE, "ABC", "pegs C B", "doubtful"),
        (BARE, "ABC", "Tower A", "noise"),
        (BARE, "ABC", "XY A", "noise"),
        (BARE, "ABC", "# A", "noise"),
        (BARE, "ABC", "A Q", "broken"),
        (GERMAN, "ABC", "so: Lege Scheibe 1 von A nach C", "AC"),
        (GERMAN, "ABC", "Lege Scheibe 1 von A", "broken"),
        (GERMAN, "ABC", "Lege ab", "noise"),
        (GERMAN, "ABC", "Nimm Scheibe 1 aus A mit Q", "noise"),
        (GERMAN, "ABC", "Die Scheibe von A", "noise"),
        (GERMAN, "ABC", "Die Scheibe von links nach rechts", "noise"),
        ("Lege von {a} nach {b}", "ABC", "Lege von A", "doubtful"),
        ("Lege von {a} nach {b}", "ABC", "A kommt nach, von links", "doubtful"),
        ("Lege von {a} nach {b}", "ABC", "von A", "noise"),
        ("{a} nach {b}", "ABC", "nach dem Zug ist A leer", "noise"),
        ("{d}: {a} -> {b}", "ABC", "Goal 3: A -> C", "doubtful"),
        ("from {a} to {b} via {c}", "ABC", "from A to Q via B", "broken"),
        ("Disk{d}from{a}to{b}", "abc", "Disk1fromatocok", "ac"),
        ("von {a} nach {b}", "abc", "von c nach abend", "broken"),
    ],
)
def test_a_line_after_a_whole_solution(form, names, line, expected):
    lines = printed(3, form.replace("{c}", "?"), names).splitlines()
    lines = [text.replace("?", min({*"ABC"} - {*text}, default="")) for text in lines]
    assert classify(reader_after(lines), line) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [("CA ok", "broken"), ("13", "noise"), ("Next: CA", "noise"), ("AC AD", "AC AD")],
)
def test_a_line_after_typed_moves(line, expected):
    assert classify(reader_after(["AC AB", "CB"]), line) == expected


@pytest.mark.parametrize(
    ("lead", "printed_moves", "is_a_move"),
    [
        ("How many? ", 7, True),
        ("Hanoi, how many? ", 6, True),
        ("Hanoi, how many? ", 7, False),
        ("Hanoi, how many? ", 5, False),
        ("now ", 7, False),
    ],
)
def test_an_unclear_first_line_is_a_move_only_if_exactly_one_is_missing(
    lead, printed_moves, is_a_move
):
    found = choose_format(printed(3, ARROW).splitlines()[:printed_moves])
    assert bool(list(LineReader(found, par=7).read(99, lead + "A -> C"))) == is_a_move


@pytest.mark.parametrize(
    ("first", "moves"),
    [
        ("How many? AB", 3),
        ("Discs: how many? AB", 3),
        ("Goal: AB", 2),
        ("Discs: 12", 2),
        ("Discs:: AB", 3),
        ("x" * 199 + ":AB", 3),
        ("x" * 200 + ":AB", 2),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_typed_moves_may_follow_a_prompt_of_200_characters_but_not_a_title(first, moves):
    lines = [first, "AC BC"]
    reader = LineReader(choose_format(lines), par=3)
    assert sum(len(list(reader.read(*line))) for line in enumerate(lines, 1)) == moves


@pytest.mark.parametrize(
    ("start", "width", "expected"),
    [
        ("x", 1_000, "noise"),
        ("x", 1_001, "doubtful"),
        ("CA", 1_000, "CA"),
        ("CA", 1_001, "doubtful"),
    ],
)
def test_a_line_in_no_wording_is_doubtful_beyond_1000_characters(start, width, expected):
    reader = reader_after(printed(3, ARROW).splitlines())
    assert classify(reader, start.ljust(width, "!")) == expected


def test_1000_doubtful_lines_are_kept_and_only_their_starts():
    reader, line = reader_after(printed(3, ARROW).splitlines()), "Erst A, dann B".ljust(300, "!")
    assert [classify(reader, line) for _ in range(1_001)] == ["doubtful"] * 1_000 + ["broken"]
    assert len(reader.doubtful[0].text) == 200


@pytest.mark.parametrize(
    ("before", "width", "is_seen"),
    [(498, 0, True), (499, 0, False), (99, 1_000, True), (100, 1_000, False)],
)
def test_the_format_comes_from_the_first_500_lines_or_100_000_characters(before, width, is_seen):
    lines = ["x" * width] * before + printed(2, "{a} nach {b}", "XYZ").splitlines()
    assert (outcome(2, lines)[0] == "optimal") == is_seen


@pytest.mark.parametrize(("width", "is_seen"), [(600, True), (601, False)])
def test_the_format_comes_from_the_first_600_characters_of_a_line(width, is_seen):
    lines = [line.rjust(width, "-") for line in printed(3, " {a} nach {b}", "XYZ").splitlines()]
    assert (outcome(3, lines)[0] == "optimal") == is_seen


def test_long_lines_end_the_sample_even_if_moves_stand_between_them():
    lines = [line for move in ("X -> Y", "X -> Z") for line in (move, "." * 60_000)]
    taken = iter([*lines, "Y -> Z"])
    next(Output(taken, Puzzle.tower(2), par=3).moves)
    assert list(taken) == ["Y -> Z"]


@pytest.mark.parametrize(("words", "expected"), [(3, "noise"), (4, "doubtful")])
def test_a_line_with_a_peg_and_two_thirds_of_a_wordings_words_is_doubtful(words, expected):
    reader = reader_after(printed(3, "Nun lege sie von {a} nach {b}").splitlines())
    assert classify(reader, " ".join(["A", "nach", "von", "sie", "lege"][: words + 1])) == expected


def test_a_summary_is_told_from_an_extra_move_by_the_first_source_and_not_the_last():
    lines = printed(2, ARROW).splitlines()
    assert classify(reader_after(lines), "Carried from A over to C") == "doubtful"
    assert classify(reader_after(lines), "Carried from B over to C") == "broken"


@pytest.mark.parametrize(
    ("form", "line", "expected"),
    [
        (BARE, "pegs C B", "CB"),
        (ARROW, "oops B to A and C -> A", "CA"),
    ],
)
def test_before_the_first_move_any_words_may_be_a_prompt(form, line, expected):
    reader = LineReader(choose_format(printed(3, form).splitlines()), par=7)
    assert classify(reader, line) == expected


def test_a_line_that_repeats_is_noise_even_if_it_names_two_pegs():
    lines = printed(3, GERMAN + "\nfrei: A, A").splitlines()
    assert reader_after(lines).doubtful == []


@pytest.mark.parametrize("line", ["kleinste von C nach Q", "Lege Scheibe 2 von C"])
def test_a_line_may_be_a_broken_move_of_either_wording(line):
    reader = reader_after(recursive("kleinste von {a} nach {b}", GERMAN, 3))
    assert classify(reader, line) == "broken"


def test_a_number_after_a_prompt_is_its_answer_even_among_numbered_pegs():
    assert outcome(2, "Discs: 12 \n12 13 23") == ("optimal", None)


def test_only_the_last_200_characters_of_a_prompt_are_looked_at():
    found = choose_format(printed(3, ARROW).splitlines())
    leads = ["Hanoi".ljust(width - 2, "x") + "? " for width in (200, 201)]
    moves = [list(LineReader(found, par=7).read(99, lead + "A -> C")) for lead in leads]
    assert list(map(len, moves)) == [0, 1]


def test_a_long_list_that_ends_in_half_a_move_is_not_quoted_from_its_start():
    with pytest.raises(UnreadableError) as error:
        check(6, "Moves: " + printed(6, ARROW, between=", ") + ", C")
    assert "Moves:" not in str(error.value)


@pytest.mark.parametrize("moves", [printed(3, ARROW).splitlines(), ["AC AB", "CB"]])
@pytest.mark.parametrize("start", ["", "so C -> A "])
def test_a_very_long_line_is_not_cut_into_tokens(moves, start):
    reader, line = reader_after(moves), start + "ok " * 100_000
    tracemalloc.start()
    try:
        classify(reader, line)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10 * len(line)  # its tokens would take 20 times its length


def test_the_sample_ends_with_the_line_that_passes_100_000_characters():
    taken = iter(["X -> Y", "X -> Z", "." * 99_988, "Y -> Z", "later"])
    next(Output(taken, Puzzle.tower(2), par=3).moves)
    assert list(taken) == ["later"]


@pytest.mark.parametrize("end", ["", "."])
def test_after_the_first_move_lines_in_the_main_wording_are_not_classified(end):
    """This is what makes a long output quick to check."""
    with patch.object(LineReader, "read", autospec=True, side_effect=LineReader.read) as read:
        assert check(3, printed(3, GERMAN + end))
    assert read.call_count == 1


def test_bare_moves_are_not_looked_for_in_a_line_that_is_noise():
    found = choose_format(printed(3, BARE, "123").splitlines())
    assert classify(LineReader(found, par=7), "# 3 2") == "32"
    found = replace(found, noise=frozenset({("#",)}))
    assert classify(LineReader(found, par=7), "# 3 2") == "noise"


def test_a_letter_after_the_last_peg_is_not_dropped_like_a_full_stop():
    assert outcome(3, printed(3, ARROW) + "X") == ("unreadable", 7)
