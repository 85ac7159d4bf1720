"""Each stage of reading an output by itself, and the reason for each of its thresholds."""

import pytest

from hanoi_core.reading.columns import columns_of, find_route
from hanoi_core.reading.formats import choose_format
from hanoi_core.reading.kinds import group
from hanoi_core.reading.lines import LineReader
from hanoi_core.reading.records import fold_records
from hanoi_core.reading.tokens import IDENTIFIERS, LETTERS, WORDS, signature
from hanoi_core.reading.words import table_headings
from tests.core.reading.test_output import printed


@pytest.mark.parametrize(
    ("pattern", "line", "tokens"),
    [
        (WORDS, "disk1: A-->C", "disk 1 : A --> C"),
        (WORDS, "2nd <- 把A移到B", "2nd <- 把 A 移 到 B"),
        (WORDS, "시작에서 목적지으로", "시작 에서 목적지 으로"),
        (WORDS, "AXE 시작X 시작1", "AXE 시작 X 시작 1"),
        (WORDS, "to CMove", "to C Move"),
        (WORDS, "x" * 31, "x" * 30 + " x"),
        (IDENTIFIERS, "aux1 -> to_rod", "aux1 -> to_rod"),
        (LETTERS, "AtoC 12", "A t o C 12"),
    ],
)
def test_tokens(pattern, line, tokens):
    assert pattern.findall(line) == tokens.split()


def kinds(*lines):
    return [[" ".join(row.tokens) for row in kind.rows] for kind in sorted(group(lines, WORDS))]


def test_a_kind_has_one_outline_and_at_most_three_words_that_differ():
    lines = "a b c d 1", "x y z d 2", "w x y z 3", "a b c d e"
    assert [len(kind) for kind in kinds(*lines)] == [2, 1, 1]


def test_bullets_and_closing_signs_do_not_change_the_kind():
    assert kinds("- A > C,", "|  A > B.") == [["A > C", "A > B"]]


def test_a_list_on_one_line_is_cut_into_its_items_and_not_at_its_prompt():
    assert kinds("Your moves X>Z; X>Y; Z>Y; X>Z") == [["X > Z", "X > Y", "Z > Y", "X > Z"]]


def test_a_word_that_repeats_within_a_sentence_makes_no_list():
    assert len(kinds(*printed(3, "nr {d} von nr {a} zu nr {b}", "123").splitlines())[0]) == 7
    assert len(kinds("one; two; three; " + "and so on " + "a b c d e f g h i j")[0]) == 1


def test_piles_are_no_kind_but_moves_beside_a_count_and_a_pile_are():
    assert kinds("A: 3 2 1", "B:", "A: 3 2", "B: 1") == []
    assert len(kinds("7", "3 2 1", *printed(3, "{a} {b}", "123").splitlines())) == 3


def test_the_first_move_may_follow_a_prompt():
    assert ["A > C", "A > B", "C > B"] in kinds("How many? A > C", "A > B", "C > B")


def test_a_very_long_line_and_very_many_kinds_are_left_out():
    assert kinds(" ".join(map(str, range(121)))) == []
    assert len(kinds(*(f"{c}a {c}b {c}c {c}d" for c in "abcdefghijklmnopqrstuvwxyz"))) == 20


def route(*lines):
    kind = max(group(lines, WORDS), key=lambda kind: len(kind.rows))
    found = find_route(kind, columns_of(kind))
    return found and " ".join(
        map("".join, zip(found.source.values, found.target.values, strict=True))
    )


@pytest.mark.parametrize(
    "form",
    [
        "{a} {b}",
        "{d} {a} {b}",
        "{k} {a} {d} {b}",
        "{a} {b} {d}",
        "{b} <- {a}",
        "to {b} from the top of {a}",
        "on turn {k}: {a} -> {b}",
        "2026-03-01 12:00:01 {a} to {b}",
    ],
)
@pytest.mark.parametrize("names", ["123", "012", "XYZ"])
def test_the_source_and_the_target_are_found_among_other_columns(form, names):
    expected = printed(4, "{a}{b}", names, " ")
    assert route(*printed(4, form, names).splitlines()) == expected


@pytest.mark.parametrize(
    ("lines", "routes"),
    [
        (["de A a C", "de A a B", "de A a C"], "AC AB AC"),
        (["von links zu rechts", "von Mitte zu rechts"], "linksrechts Mitterechts"),
        (["from rod Ost to rod Nord", "from rod Ost to rod West"], "OstNord OstWest"),
        (["1 1 3", "2 1 2", "3 1 3"], "13 12 13"),
        (["de A a C"] * 3, "AC AC AC"),
    ],
)
def test_a_peg_that_never_changes_is_found_beside_one_that_does(lines, routes):
    assert route(*lines) == routes


@pytest.mark.parametrize(
    "lines",
    [
        ["Disk 1 moves left", "Disk 2 moves right", "Disk 1 moves left"],
        ["I move to C", "I move to B", "I move to A"],
        ["tower[0] = 3", "tower[1] = 2", "tower[2] = 1"],
        ["1 1", "2 2", "1 3", "2 1", "3 3"],
        printed(4, "{d} goes to {b}", "567").splitlines(),
        ["A B C"] * 3,
        ["A -> B -> C", "B -> C -> A"],
        ["a b c a b c a b c a b c a -> c"],
    ],
    ids=lambda lines: lines[0],
)
def test_lines_without_two_pegs_have_no_route(lines):
    assert route(*lines) is None


def wordings(text):
    found = choose_format(text.splitlines())
    return [" ".join(wording.words) for wording in found.wordings]


@pytest.mark.parametrize(
    "remark",
    ["calling {a} {b} {c}", "may join {a} and {b}", "moved {a} -> {b}", "goal X -> Z"],
)
def test_a_remark_on_every_move_is_not_a_second_wording(remark):
    rows = [line.split("/") for line in printed(4, "{a}/{b}", "XYZ").splitlines()]
    third = [({*"XYZ"} - {*row}).pop() for row in rows]
    lines = (
        f"{remark.format(a=a, b=b, c=c)}\nnow shift {a} -> {b}"
        for (a, b), c in zip(rows, third, strict=True)
    )
    assert wordings("\n".join(lines)) == ["now shift"]


def test_a_base_case_is_a_second_wording_but_a_rare_line_is_not():
    lines = printed(4, "ring {d} von {a} nach {b}").splitlines()
    base_case = [line.replace("ring 1", "kleinste") for line in lines]
    assert wordings("\n".join(base_case)) == ["kleinste von nach", "ring von nach"]
    lines[4:6] = ["kleinste von C nach A", "kleinste von C nach B"]
    assert wordings("\n".join(lines)) == ["ring von nach"]


def test_a_plain_title_does_not_outrank_many_moves_but_a_base_case_outranks_a_long_trace():
    assert wordings("from A to C\nfrom A to B\n" + printed(4, "von {a} nach {b}")) == ["von nach"]
    trace = "\n".join(f"enter {n} A C" for n in (3, 2, 1, 0, 0, 1, 0, 0, 2, 1, 0, 0, 1, 0, 0))
    assert wordings(f"{trace}\n" + printed(3, "{a} nach {b}"))[0] == "nach"


def test_pairs_of_letters_are_left_to_the_grammar():
    assert choose_format(["AB BA", "AB BA", "BA AB"]).wordings == ()


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Lege Scheibe 1 von A nach C", "move"),
        ("Also: Lege Scheibe 1 von A nach C, fertig", "move"),
        ("A -> C", "move"),
        ("Halbzeit!", "noise"),
        ("A: [3] B: [2, 1] C: []", "noise"),
        ("Scheibe 1 liegt auf A", "noise"),
        ("Erst A, dann B", "doubtful"),
        ("A ->", "doubtful"),
        ("Lege Scheibe", "doubtful"),
        ("* Scheibe 1 von A nach", "doubtful"),
        ("x " * 501, "doubtful"),
    ],
    ids=lambda text: text[:20],
)
def test_a_line_is_a_move_noise_or_doubtful(line, kind):
    found = choose_format(printed(3, "Lege Scheibe {d} von {a} nach {b}").splitlines())
    reader = LineReader(found, par=7)
    moves = list(reader.read(1, line))
    assert ("move" if moves else "doubtful" if reader.doubtful else "noise") == kind


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("A>C A>B C>B", ["A > C", "A > B", "C > B"]),
        ("A>C A>B", ["A > C A > B"]),
        ("A>C A>B C>B" + " x" * 9, ["A > C", "A > B", "C > B"]),
        ("A>C A>B C>B" + " x" * 10, ["A > C A > B C > B" + " x" * 10]),
        ("1 A>C 2 A>B 3 C>B", ["1 A > C", "2 A > B", "3 C > B"]),
        ("A A>C; A>B; C>B", ["A > C", "A > B", "C > B"]),
        ("A>C; A>B; C>B done", ["A > C", "A > B", "C > B"]),
        ("A>C A>B C>B A", ["A > C", "A > B", "C > B"]),
        ("10 11 12 10 13 14 10 15 16", ["10 11 12 10 13 14 10 15 16"]),
        ("从A到C从A到B从C到B", ["从 A 到 C", "从 A 到 B", "从 C 到 B"]),
        ("1, A>C ok 2, A>B ok 3, C>B ok", ["1 , A > C ok", "2 , A > B ok", "3 , C > B ok"]),
        ("1. A>C ok 2. A>B ok 3. C>B ok 7", ["1 . A > C ok", "2 . A > B ok", "3 . C > B ok"]),
        ("(A C)", ["( A C )"]),
        ("A zu C A zu B C zu B", ["A zu C", "A zu B", "C zu B"]),
        ("A>C; A>B; C>B all done", ["A > C", "A > B", "C > B"]),
        ("A>C; A>B; C>B;", ["A > C", "A > B", "C > B"]),
        ("A C; A B; C B; A C;", ["A C", "A B", "C B", "A C"]),
        ("n = 2, 1 > 2, 1 > 3, 2 > 3", ["1 > 2", "1 > 3", "2 > 3"]),
        ("1, A C 2, A B 3, C B 7", ["1 , A C", "2 , A B", "3 , C B"]),
    ],
)
def test_a_list_has_three_items_that_fill_half_of_its_line(line, items):
    assert kinds(line) == [items]


@pytest.mark.parametrize(("items", "lines", "rows"), [(3, 2, 6), (3, 3, 3), (4, 3, 12)])
def test_a_line_whose_outline_is_common_needs_a_fourth_item(items, lines, rows):
    assert len(kinds(*["A>C " * items] * lines)[0]) == rows


def test_a_title_cannot_split_a_kind_whose_rows_are_numbered():
    assert len(kinds("x y c d 0", "a b c d 1", "a b c d 2", "a b z w 3")) == 1


def test_a_row_may_have_120_tokens_and_needs_one():
    assert len(kinds(" ".join(map(str, range(120))), "...")) == 1


@pytest.mark.parametrize(
    ("lines", "are_boards"),
    [
        (["3 2 1", "3 2", "3"], True),
        (["3 2 1", "3", *["3 2"] * 4], True),
        (["3 2 1", "3", *["3 2"] * 5], False),
        (["A B C", "A B", "A"], False),
    ],
)
def test_boards_have_numbers_in_three_outlines_and_none_beyond_two_thirds(lines, are_boards):
    assert (kinds(*lines) == []) == are_boards


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        (["Hello", "n? go A to C", "go A to B", "go C to B"], 3),
        (["n? we all like it", "go A to B", "go C to B"], 2),
        (["go A to B", "go C to B", "n? go A to C"], 2),
        (["n? go A to C", "go A to B"], 1),
        (["n? A>C", "A>B; C>B; A>C; 1>2"], 4),
    ],
)
def test_only_the_nearest_line_above_several_like_it_can_be_a_prompt(lines, rows):
    assert max(map(len, kinds(*lines))) == rows


@pytest.mark.parametrize("rule", [[], ["-------"]])
def test_a_table_has_the_nearest_heading_above_it(rule):
    lines = ["from to", "source target", "to from", *rule, "3 1", "2 1"]
    assert max(group(lines, WORDS)).headings == ["to", "from"]


def test_a_signature_has_words_whole_arrows_and_the_first_of_other_signs():
    assert signature(WORDS.findall("Peg A 10 --> ===")) == ("Peg", "-->", "=")


@pytest.mark.parametrize(
    ("line", "headings"), [("From Peg | TO", ["from", "to"]), ("from A to C", [])]
)
def test_a_heading_names_each_peg_once_and_is_no_move(line, headings):
    assert table_headings(WORDS.findall(line)) == headings


def test_a_record_that_holds_a_list_is_not_folded_but_the_list_is():
    assert list(fold_records(["[", "[", "1,", "3", "]", "]"]))[:2] == ["[", "[ 1, 3 ]"]


@pytest.mark.parametrize("opening", ["void go(int n) {", "void go(int n){"])
def test_the_body_of_a_function_is_no_record(opening):
    assert list(fold_records([opening, "n--;", "}"])) == [opening, "n--;", "}"]


def test_a_record_may_begin_on_the_line_where_another_ends():
    folded = fold_records(["[{", '"from": 1', "}, {", '"from": 2', "}]"])
    assert '}, { "from": 2 }]' in list(folded)


def test_a_line_is_no_heading_of_its_own_kind():
    assert [kind.headings for kind in group(["from to"], WORDS)] == [[]]
