"""Choosing the wordings that are moves, when an output has more than one."""

from itertools import permutations

import pytest

from hanoi_core import check, solve_recursive
from hanoi_core.reading.formats import choose_format
from hanoi_core.reading.tokens import WORDS, signature
from hanoi_core.reading.wordings import wordings_of
from tests.core.reading.test_columns import kind_of
from tests.core.reading.test_output import moves_of, outcome, printed

MOVES = [(a, b) for *_, a, b in moves_of(6)]


def rows(form, count, start=0):
    return [form.format(a=a, b=b) for a, b in MOVES[start : start + count]]


def mixed(main, other):
    """The other lines, one after each of the first main ones."""
    return [line for i, first in enumerate(main) for line in (first, *other[i : i + 1])]


def chosen(lines):
    return [" ".join(wording.words) for wording in choose_format(lines).wordings]


def is_among(signatures, line):
    return signature(WORDS.findall(line)) in signatures


@pytest.mark.parametrize(("plain", "main"), [(20, "go"), (21, "von nach")])
def test_the_clearest_wording_is_the_main_one_if_it_has_a_quarter_of_the_rows(plain, main):
    assert chosen(rows("go {a} -> {b}", 5) + rows("von {a} nach {b}", plain))[0] == main


@pytest.mark.parametrize(
    ("lines", "main"),
    [
        (["von A nach C", "von A nach C", "go A -> B"], "von nach"),
        (rows("von {a} nach {b}", 2) + ["go A -> C"] * 3, "von nach"),
        (rows("go {a} -> {b}", 3) + rows("from {a} -> to {b}", 3) + rows("go {a} -> {b}", 1), "go"),
        (printed(3, "nr {d} von {a} nach {b}\nzug: {a} zu {b}").splitlines(), "nr von nach"),
        (mixed(rows("von {a} nach {b}", 7), rows("nr 1 {a} zu {b}", 4)), "von nach"),
    ],
    ids=["more than one row", "more than one route", "more rows", "the discs", "not a lone 1"],
)
def test_what_else_makes_a_wording_the_main_one(lines, main):
    assert chosen(lines)[0] == main


@pytest.mark.parametrize(("count", "is_moves"), [(8, False), (9, True), (19, True), (20, False)])
def test_a_second_wording_takes_turns_if_it_has_about_half_the_rows_or_more(count, is_moves):
    lines = mixed(rows("go {a} -> {b}", 20), rows("now put {b} -> {a}", count))
    assert (len(chosen(lines)) == 2) == is_moves


@pytest.mark.parametrize(("count", "is_a_remark"), [(18, False), (19, True)])
def test_a_remark_echoes_nineteen_moves_in_twenty(count, is_a_remark):
    found = choose_format(mixed(rows("go {a} -> {b}", 20), rows("just did {a} -> {b}", count)))
    assert is_among(found.remarks, "just did A -> C") == is_a_remark


@pytest.mark.parametrize(
    ("remark", "expected"),
    [
        ("zwischen {b} und {a}", "optimal"),
        ("could go {b} -> {a} via {c}", "optimal"),
        ("could go {b} -> {a}", "fails"),
    ],
)
def test_a_remark_that_disagrees_is_harmless_only_if_it_is_vaguer(remark, expected):
    lines = [
        line
        for *_, a, b in moves_of(3)
        for line in (remark.format(a=a, b=b, c=min({*"ABC"} - {a, b})), f"{a} -> {b}")
    ]
    assert (outcome(3, lines)[0] == "optimal") == (expected == "optimal")


def test_a_remark_with_no_direction_may_name_the_pegs_in_any_order():
    assert check(3, printed(3, "zwischen {b} und {a} :\nvon {a} nach {b}"))


@pytest.mark.parametrize(
    ("second", "names", "count", "is_moves"),
    [
        ("zug: {a} zu {b}", "ABC", 3, True),
        ("zug: {a} zu {b}", "ABC", 2, False),
        ("zug: {a} zu {b}", "XYZ", 3, False),
        ("zug: {a} -> {b}", "XYZ", 3, True),
    ],
)
def test_a_wording_above_or_below_is_moves_if_it_has_three_clear_routes(
    second, names, count, is_moves
):
    main, other = rows("go {a} -> {b}", 7), printed(3, second, names).splitlines()[:count]
    assert [len(chosen(lines)) for lines in (main + other, other + main)] == [1 + is_moves] * 2


@pytest.mark.parametrize(
    ("numbers", "is_a_trace"),
    [
        ("3211", True),
        ("321", True),
        ("5433", True),
        ("5432", False),
        ("3111", False),
        ("1121", True),
        ("112", True),
        ("1123", False),
        ("1131", False),
    ],
)
def test_a_trace_counts_down_to_its_base_case_or_up_from_it(numbers, is_a_trace):
    calls = [f"call {n} {line}" for n, line in zip(numbers, rows("{a} zu {b}", 4), strict=False)]
    found = choose_format(calls + rows("go {a} -> {b}", 7))
    assert is_among(found.remarks, calls[0]) == is_a_trace


def test_a_number_of_any_length_may_stand_beside_a_move():
    assert check(3, printed(3, "{k}" + "0" * 500 + " von {a} nach {b}"))


def test_only_the_twenty_commonest_wordings_are_weighed():
    lines = [line for n in range(1, 22) for line in rows("{a} " + "-" * n + "> {b}", 3)]
    assert len(chosen(lines)) == 20


@pytest.mark.parametrize(
    ("moves", "repeats", "is_noise"), [(3, 3, True), (3, 2, False), (2, 3, False)]
)
def test_a_line_is_noise_if_it_comes_three_times_beside_three_moves(moves, repeats, is_noise):
    found = choose_format(rows("von {a} -> {b}", moves) + ["well done"] * repeats)
    assert is_among(found.noise, "well done") == is_noise


@pytest.mark.parametrize(
    ("form", "names", "is_noise"),
    [("({a} {b})", "123", True), ("({a} {b})", "XYZ", False), ("from {a} {b}", "123", False)],
)
def test_a_repeated_route_is_noise_only_if_it_is_two_bare_numbers(form, names, is_noise):
    other = printed(2, form, names).splitlines()
    found = choose_format(mixed(rows("go {a} -> {b}", 15), other))
    assert is_among(found.noise, other[0]) == is_noise


@pytest.mark.parametrize(
    ("form", "other", "count", "is_read"),
    [
        ("{a} {b}", "7", 7, True),
        ("{a} {b}", "7", 8, False),
        ("{a} {b}", "| 7 |", 8, False),
        ("{a} {b}", "[7]", 8, True),
        ("{a} {b}", "> 7", 8, True),
        ("{a} {b}", "level 7", 8, True),
        ("{a} -> {b}", "7", 8, True),
        ("von {a} nach {b}", "7", 8, True),
    ],
)
def test_bare_moves_are_part_of_a_drawing_if_its_other_rows_outnumber_them(
    form, other, count, is_read
):
    lines = printed(3, form, "123").splitlines() + [other] * count
    assert (outcome(3, lines)[0] == "optimal") == is_read


@pytest.mark.parametrize(
    ("discs", "text"),
    [
        (3, printed(3, "From {a} to {b} ({a},{b})", "123")),
        (3, printed(3, "{d}[{a} -> {b}]", ["10", "11", "12"])),
        (3, "\n".join(f"moving disk {'~' * d} from {a} to {b}" for _, d, a, b in moves_of(3))),
        (3, printed(3, "{k}. von {a} nach {b}").replace("4.", "MITTE: 4.")),
        (3, printed(3, "disk {d} onto disk 9: {a} -> {b}")),
        (
            3,
            "\n".join(
                f"disk {['1st', '2nd', '3rd'][d - 1]}: {a} -> {b}" for _, d, a, b in moves_of(3)
            ),
        ),
        (3, printed(3, "{a} nach {b}", ["t", "tt", "ttt"])),
        (3, printed(3, "{a} to {b} [] []")),
        (2, "AB AC\nBC\n31"),
        (2, "AB BA\nAB BA\nAB AC\nBC"),
    ],
    ids=lambda text: str(text)[:25],
)
def test_solutions_whose_format_is_easy_to_mistake(discs, text):
    assert check(discs, text)


def test_lines_that_could_be_typed_are_moves_below_a_trace_that_could_not():
    trace = ["go 2 A C B", "go 1 A B C", "go 1 B C A"]
    assert check(2, [*trace, "AB AC", "BC"]).first_move.line == 4


@pytest.mark.parametrize(("lines", "is_read"), [(2, False), (3, True)])
def test_a_sentence_without_spaces_needs_three_routes(lines, is_read):
    assert bool(chosen(rows("von{a}nach{b}", lines))) == is_read


@pytest.mark.parametrize(
    ("line", "is_read"), [("von X -> Z", True), ("von X nach Z", False), ("from X Z", False)]
)
def test_one_line_alone_is_a_move_only_if_its_direction_is_clear(line, is_read):
    assert bool(chosen([line])) == is_read


def test_the_bots_own_page_is_read_without_the_routes_in_its_rules():
    heading = "2 discs · 3 moves · page 1 of 1\nDiscs may go from B to A.\n"
    verdict = check(2, heading + printed(2, "{k}. disc {d}: {a} → {b}"))
    assert (verdict.skipped_count, verdict.first_move.line) == (0, 3)


def recursive(smallest, larger, discs=4):
    """Each move in the form for its disc."""
    forms = {1: smallest}
    return [forms.get(d, larger).format(k=k, d=d, a=a, b=b) for k, d, a, b in moves_of(discs)]


@pytest.mark.parametrize(
    ("smallest", "larger"),
    [
        ("kleinste von {a} nach {b}", "ring {d} von {a} nach {b}"),
        ("nr 1 geht von {a} zu {b}", "dann {d} von {a} nach {b}"),
    ],
)
@pytest.mark.parametrize("discs", [3, 4])
def test_a_base_case_needs_no_direction_and_may_name_its_disc(smallest, larger, discs):
    assert outcome(discs, recursive(smallest, larger, discs))[0] == "optimal"


@pytest.mark.parametrize(
    "remark", ["zwischen {b} und {a}", "von {b} -> {a} via {c}", "Goal: A -> C"]
)
def test_a_vaguer_line_beside_some_moves_is_no_second_wording(remark):
    other = [remark.format(a=a, b=b, c=min({*"ABC"} - {a, b})) for a, b in MOVES[:4]]
    assert chosen(mixed(rows("go {a} -> {b}", 7), other)) == ["go"]


def test_a_wording_with_other_pegs_does_not_take_turns_with_the_moves():
    other = printed(3, "now put {a} -> {b}", "XYZ").splitlines()[:4]
    assert chosen(mixed(rows("go {a} -> {b}", 7), other)) == ["go"]


def test_a_wording_below_the_moves_does_not_take_turns_with_them():
    assert chosen(rows("go {a} -> {b}", 4) + rows("now put {b} -> {a}", 2)) == ["go"]


@pytest.mark.parametrize(
    ("form", "names"), [("{a} -> {b}", "123"), ("{a} nach {b}", "123"), ("{a} {b}", "XYZ")]
)
def test_moves_are_read_among_drawings_unless_they_look_like_its_rows(form, names):
    assert outcome(3, printed(3, form + "\n1\n2 | 3 | 1\n3", names))[0] == "optimal"


def test_pairs_of_letters_are_read_as_two_moves_even_if_they_show_a_wording():
    assert check(1, "AB BA\nAC CA\nAB BA\nAB BC").moves == 8


def test_bare_piles_are_not_read_as_typed_moves():
    assert outcome(2, "AB AC\n2 1\n2\n3 2 1\nBC")[0] == "optimal"


def test_boards_beside_three_moves_are_not_the_moves():
    lines = ["[2, 1] [] []"] * 4 + printed(2, "{a} -> {b}").splitlines()
    assert check(2, lines).first_move.line == 5


@pytest.mark.parametrize(
    ("lines", "template"),
    [
        (["A -> C B", "A -> B C", "C -> B A"], "<source> -> <target> <third peg>"),
        (["A -> C B", "A -> B ok", "C -> B A"], "<source> -> <target> <word>"),
        (["A -> C ( A )", "A -> B ( A )", "C -> B ( C )"], "<source> -> <target> ( <third peg> )"),
        (["1 -> 3 2 1", "1 -> 2 3 3", "3 -> 2 1 2"], "<source> -> <target> <number> <number>"),
        (["B : A -> C", "B : A -> B", "B : C -> B"], "B : <source> -> <target>"),
        (["B C : A -> C", "B C : A -> B", "B C : C -> B"], "B C : <source> -> <target>"),
        (["da rod A -> C", "da rod A -> B", "do rod C -> B"], "<word> rod <source> -> <target>"),
        (["da x y A -> C", "da x y A -> B", "do x y C -> B"], "da x y <source> -> <target>"),
    ],
)
def test_a_word_beside_the_route_is_a_gap_only_if_it_goes_with_the_pegs(lines, template):
    assert " ".join(choose_format(lines).wordings[0].template) == template


@pytest.mark.parametrize("counter", ["", "{k}. "])
def test_a_wording_whose_discs_start_with_the_largest_is_no_trace(counter):
    lines = [counter.format(k=k) + f"nr {4 - d} von {a} nach {b}" for k, d, a, b in moves_of(3)]
    assert chosen([*lines, *rows("zug: {a} zu {b}", 3)])[0] == "nr von nach"


def test_typed_piles_are_no_moves_if_longer_piles_give_them_away():
    assert choose_format(["3 2 1", "3 2", "3", "AC AB", "CB"]).moves == 3


def test_a_row_with_a_stray_name_is_not_counted_as_a_move():
    assert choose_format([*rows("von {a} nach {b}", 7), "von A nach Q"]).moves == 7


def test_a_line_with_a_second_move_among_all_the_pegs_is_no_wording():
    pairs = zip(MOVES[::2], MOVES[1::2], strict=False)
    kind = kind_of(f"{a} -> {b} dann {c} zu {d}" for (a, b), (c, d) in pairs)
    assert wordings_of([kind], WORDS) == []


def test_a_third_peg_is_read_whole_if_another_name_is_its_start():
    names = ["t", "tt", "ttt"]
    lines = [f"{a} nach {b} via {c} ok" for a, b, c in permutations(names)]
    assert all(map(choose_format(lines).wordings[0].pattern.fullmatch, lines))


def test_a_second_wording_may_use_all_four_pegs():
    moves = solve_recursive(7, rules="four-pegs")
    lines = [f"ring {d}: {a} -> {b}" if d > 1 else f"top {a} -> {b}" for d, a, b in moves]
    assert check(7, lines, rules="four-pegs").status == "optimal"


@pytest.mark.parametrize(("spaced", "main"), [(2, "v o n n a c h"), (3, "go")])
def test_sentences_without_spaces_are_looked_for_only_if_no_others_are_found(spaced, main):
    assert chosen(rows("go {a} -> {b}", spaced) + rows("von{a}nach{b}", 7))[0] == main


def test_discs_that_count_from_zero_also_make_a_wording_the_main_one():
    forms = "nr {d} von {a} nach {b}", "zug: {a} zu {b}"
    lines = [form.format(d=d - 1, a=a, b=b) for _, d, a, b in moves_of(3) for form in forms]
    assert chosen(lines)[0] == "nr von nach"


def test_a_title_with_a_number_is_no_base_case():
    lines = recursive("{a} to {b}", "Move disk {d} from {a} to {b}", 3)
    assert outcome(3, ["Moving 3 disks from A to C", *lines])[0] == "optimal"


@pytest.mark.parametrize("form", ["hanoi(0, {a}, {b}, {c})", "DEBUG {a} {b} {c}"])
def test_a_trace_of_the_calls_for_no_discs_is_no_base_case(form):
    calls = [form.format(a=a, b=b, c=min({*"ABC"} - {a, b})) for *_, a, b in moves_of(4)[::2]]
    assert outcome(3, mixed(calls, rows("{a} -> {b}", 7)))[0] == "optimal"


@pytest.mark.parametrize(("count", "is_moves"), [(2, False), (3, True)])
def test_a_base_case_that_is_vaguer_needs_as_many_rows_as_the_other_moves(count, is_moves):
    larger = ["ring 2: A -> B", "ring 3: A -> C", "ring 2: B -> C"]
    lines = mixed(larger, rows("von {b} nach {a}", count))
    assert (len(chosen(lines)) == 2) == is_moves


def test_a_title_with_no_direction_is_no_base_case():
    lines = recursive("nr {d} von {a} nach {b}", "ring {d} von {a} nach {b}")[1::2]
    assert chosen(["Türme zwischen A und C", *lines]) == ["ring von nach"]


def test_a_number_that_never_changes_does_not_show_that_a_disc_is_missing():
    assert chosen(mixed(rows("job 2: {a} -> {b}", 7), rows("now put {b} -> {a}", 2))) == ["job"]


def test_two_wordings_on_one_line_are_mixed_and_so_are_not_two_solutions():
    line = printed(3, "{d} -> {a} {b}; next {b} -> {a}", "123", between="; ")
    assert outcome(3, line) == ("unreadable", 1)


def test_a_line_that_is_the_same_twice_is_vaguer_than_moves_that_vary():
    assert chosen(mixed(["go A -> B", "go A -> C", "go A -> B"], ["and so: C -> A"] * 2)) == ["go"]


@pytest.mark.parametrize(
    ("main", "other"),
    [
        ("{a} -> {b} via {c}", "could go {b} -> {a} via {c}"),
        ("von {a} nach {b}", "zwischen {a} und {c}"),
    ],
)
def test_a_remark_that_is_no_vaguer_and_disagrees_is_not_harmless(main, other):
    moves = [{"a": a, "b": b, "c": min({*"ABC"} - {a, b})} for a, b in MOVES[:7]]
    lines = [form.format(**move) for move in moves for form in (other, main)]
    assert not choose_format(lines).remarks


def test_the_last_remark_may_have_lost_its_move_to_the_end_of_the_sample():
    lines = printed(5, "about to do {a} -> {b}\nnr {d} {a} -> {b}").splitlines()[:41]
    assert is_among(choose_format(lines).remarks, lines[0])


def test_a_wording_that_repeats_only_half_of_the_moves_may_be_the_other_half():
    assert len(chosen(mixed(["top A -> C"] * 4, ["now put A -> C"] * 3))) == 2


def test_the_alternatives_take_a_remark_as_more_moves_or_as_the_only_ones():
    found = choose_format(printed(3, "zwischen {b} und {a}\ngo {a} -> {b}").splitlines())
    first_words = [[wording.words[0] for wording in choice] for choice in found.alternatives]
    assert first_words == [["go", "zwischen"], ["zwischen"]]


def test_rows_that_have_every_pegs_name_may_be_a_drawing():
    assert outcome(3, printed(3, "{a} {b}", "XYZ") + "\nX Y Z X" * 8)[0] == "unreadable"


def test_moves_are_read_among_drawings_if_either_wording_is_clear():
    lines = recursive("top {a} -> {b}", "{a} {b}", 3)
    assert outcome(3, [*lines, *["A"] * 12])[0] == "optimal"


def test_one_line_that_could_be_typed_is_read_as_typed():
    assert chosen(["A -> C"]) == []


@pytest.mark.parametrize("form", ["{a} -> {b} {a} -> {b}", "from {a} to {b}, {b}{a}"])
def test_a_second_typed_move_on_each_line_is_not_hidden_by_a_wording(form):
    assert choose_format(printed(3, form).splitlines()).moves == 14


def test_typed_lines_of_uneven_length_are_no_piles():
    assert outcome(3, "13\n12 32\n13 21 23\n13")[0] == "optimal"


def test_a_few_rows_that_lack_the_smallest_disc_are_moves_beside_a_base_case():
    larger = ["ring 2: A -> B", "ring 3: A -> C", "ring 2: B -> C"]
    assert chosen(mixed(rows("top {b} -> {a}", 8), larger)) == ["top", "ring"]


def test_rows_of_numbers_with_no_move_among_them_are_a_drawing():
    assert is_among(choose_format(["3 2 1"] * 4).noise, "3 2")


def test_a_wording_that_overlaps_the_moves_by_one_line_is_no_second_solution():
    main, other = rows("go {a} -> {b}", 15), rows("now put {b} -> {a}", 3)
    below = [*main[:-1], other[0], main[-1], *other[1:]]
    above = [*other[:2], main[0], other[2], *main[1:]]
    assert [chosen(below), chosen(above)] == [["go"], ["go"]]
