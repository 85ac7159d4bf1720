"""What a game reads. The readings are model-labelled."""

import json
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_core import (
    FOUR_PEGS,
    Puzzle,
    UnreadableError,
    check,
    move_lines,
    plain_lines,
    read_moves,
)


def pairs(text, *rules):
    return " ".join("".join(move[-2:]) for move in read_moves(text, *rules))


@pytest.mark.parametrize(
    "text",
    [
        *["ab, ac, bc", "AbAcBc", "A B A C B C", "A,B A,C B,C", "A-B / A-C / B-C", "A;B\nA;C\nB;C"],
        *["121323", "12\n13\n23", "12\n1 3\n2->3", "0 1\n0 2\n1 2", "A, B\nA, C\nB, C"],
        "a ==> b; a ⟶ c; b ➡️ c",
        "A to B, then A to C, and B to C!",
        *["AB、AC、BC。", "А В, А С, В С", "Ав ас вс", "AB\nSource to Target\nBC"],
        "ＡＢ　ＡＣ\u00a0ＢＣ",
        "- A to B\n* **A** to **C**\n• B to C",
        "1) 1 2\n2) 1 3\n3) 2 3",
        "1. 12\n2. 13\n3. 23",
        *["12. 13. 23.", "12. 13. 23", "12,13. 23"],
        "1. A B 2. A C 3. B C",
        "1: A B\n2: A C\n3: B C",
        "1 : 1 -> 2\n2 : 1 -> 3\n1 : 2 -> 3",
        "0 A B\n1 A C\n2 B C",
        "Step 1: A -> B\nStep 2: A -> C\nStep 3: B -> C",
        "Move 1 of 3: A to B\nStep 2/3: A to C\nTake a ring from B to C",
        "Move 1 from A to B\nMove 2 from A to C\nMove 1 from B to C",
        "```py\nAB\n\nAC\nBC\n```",
        "```AB\nAC\nBC```",
        "move a ring from A to B. Move the top disc from a to c. Move to C from B",
        "Move disc from pole 1 to pole 2. Move disc from 1 to 3. Move from 2 to 3.",
        "1st peg to 2nd peg\nfirst -> third\nmiddle onto right",
        "Move from Source to Aux\nsrc -> dest\n'spare' to 'target'",
        "[('A', 'B'), ('A', 'C'), ('B', 'C')]",
        "moves = [[1, 0, 1], [2, 0, 2], [1, 1, 2]]",
        json.dumps([[1, 2], [1, 3], [2, 3]], indent=2),
        json.dumps([{"to": b, "from": a} for a, b in ["AB", "AC", "BC"]], indent=2),
        "Source: A, Target: B\nSource: A, Target: C\nSource: B, Target: C",
        "Step From To\n1 1 2\n2 1 3\n3 2 3",
        "To From\nB A\nC A\nC B",
        "From,To\nA,B\nA,C\nB,C",
        "…281. Scheibe 1: A → B\n1\u00a0000. диск 2: A → C\n3. 円盤 1: B → C",
    ],
)
def test_ways_of_typing_the_same_moves(text):
    assert pairs(text) == "AB AC BC"


@pytest.mark.parametrize(
    "text",
    [
        "Move disk 1 from rod A to rod B\nMove disk 2 from rod A to rod C\nMove disk 1 from B to C",
        "Disk 1 moved from 'A' to 'B'. Disk #2 moves from A to C. Disk 1: B -> C",
        "| Step | Disk | From | To |\n|---|---|---|---|\n|1|1|A|B|\n|2|2|A|C|\n|3|1|B|C|",
        "step,disk,from,to\n1,1,1,2\n2,2,1,3\n3,1,2,3",
        "From To Disk\nA B 1\nA C 2\nB C 1",
        "A -> B (disk 1)\nA -> C (disk 2)\nShift ring no. 1 from pole B to pole C",
        repr(list(Puzzle.tower(2).solution())),
    ],
)
def test_a_named_disc_is_kept_for_checking(text):
    assert read_moves(text) == [(1, "A", "B"), (2, "A", "C"), (1, "B", "C")]


@pytest.mark.parametrize(
    "broken",
    [
        *["C", "A ->", "-> C", "A X", "AX", "ACB", "CVB", "AtoC", "x->z", "A->B->C", "1 3 2"],
        *["AC AB C", "AC please", "A B C, A B C", "A 3", "C <- A", "C ← A", "# AB", "3: A", "7"],
        *["AB ... BC", "Finally: C -> B", "Tower of Hanoi", "Move it to C", "Step 4: C to"],
        *["Move disk 1 from A", "Move disk 1 to 3", "Mvoe disk 1 from A to C"],
        *["do not move disk 1 from A to C", "B A C", "a b c a b", "13. 12", "A -> C 20 A -> B"],
    ],
)
@pytest.mark.parametrize("line", [1, 2, 3])
def test_nothing_is_passed_over_wherever_it_stands(broken, line):
    lines = ["A B", "A C"]
    lines.insert(line - 1, broken)
    with pytest.raises(UnreadableError, match=f"Line {line} ") as error:
        read_moves("\n".join(lines))
    assert f"`{broken}`" in str(error.value)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 3 2", "ambiguous"),
        ("A->B->C", "ambiguous"),
        ("AB " * 50 + "oops BC", "`oops BC`"),
        (" ", "no moves"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_says_why(text, reason):
    with pytest.raises(UnreadableError, match=reason):
        read_moves(text)


def test_digits_count_from_one_unless_there_is_a_peg_zero():
    assert (pairs("1 2\n2 1"), pairs("1 2\n2 0")) == ("AB BA", "BC CA")
    assert pairs("1 4\nleft to right", FOUR_PEGS) == "AD AD"


@pytest.mark.parametrize("write", [move_lines, plain_lines])
def test_whatever_we_write_can_be_typed(write):
    puzzle = Puzzle.tower(5)
    text, routes = "".join(write(puzzle.steps())), [move.route for move in puzzle.solution()]
    for form in text, text.replace("→", "->"), text.replace("\n", " "):
        assert [move[-2:] for move in read_moves(form)] == routes


@given(st.lists(st.sampled_from(["AB", "c a", "B->C", "a to c"]), min_size=1), st.data())
def test_a_word_that_the_grammar_lacks_is_never_dropped(moves, data):
    moves.insert(
        data.draw(st.integers(0, len(moves))), data.draw(st.sampled_from(["not", "x", "?"]))
    )
    with pytest.raises(UnreadableError):
        read_moves(data.draw(st.sampled_from([" ", ", ", "\n"])).join(moves))


@pytest.mark.parametrize("spaces", [60, 2_900])
def test_long_gaps_after_the_word_disk_are_refused(spaces):
    with pytest.raises(UnreadableError, match="not a whole move"):
        read_moves(f"disk{' ' * spaces}disk{' ' * spaces}?")


def test_a_number_is_an_items_only_if_the_list_has_counted_up_to_it():
    numbered = [f"{k}. {'12' if k % 2 else '21'}" for k in range(1, 15)]
    assert pairs("\n".join(numbered)) == " ".join(["AB BA"] * 7)
    with pytest.raises(UnreadableError, match="ambiguous"):
        read_moves(numbered[12])


PAGE = """**3 discs · 5 moves · page 1 of 1**
-# Cyclic: Discs may only go from A to B, from B to C or from C to A.
A: 3 · B: – · C: 2 1
Goal  A: 2 1 · B: – · C: 3
```
1. disc 3: A → B ◄
2. disc 1: C → B
```
-# Move 1 is marked ◄."""


@pytest.mark.parametrize("between", ["\n", " "])
def test_a_page_is_read_without_its_words_and_what_is_typed_around_it_is_kept(between):
    assert pairs(f"AC\n{PAGE}\nBA".replace("\n", between)) == "AC AB CB BA"
    with pytest.raises(UnreadableError, match="oops"):
        read_moves(f"{PAGE}\noops".replace("\n", between))


def read(text):
    """The moves with their discs, or None if the text is refused."""
    try:
        return " ".join("".join(map(str, move)) for move in read_moves(text))
    except UnreadableError:
        return None


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("from A -> C", "AC"),
        ("the left peg to the right peg", "AC"),
        ("A, to C", "AC"),
        ("move(A,C)", "AC"),
        ("Move 1 to 3", "AC"),
        ("Move 2 to C from A", "AC"),
        ("1, move A to C", "AC"),
        ("Step #1: A C", "AC"),
        ("disk 1, step 2: A C", "1AC"),
        ("{from: A, to: C, step: 4}", "AC"),
        ("{from: A, to: C, step: 4, disk: 1}", "1AC"),
        ("{to: C, from: A, disk: 1}", "1AC"),
        ("Move disk 1, disk 2 from A to C", "1AC"),
        ("A C disk 2 (A B)", None),
        ("A C (disk 2 A B)", "AC 2AB"),
        ("A C, disk 2) A B", "AC 2AB"),
        ("(A, B) (A, C)", "AB AC"),
        ("moves = AC", "AC"),
        ("1. A, C", "AC"),
        ("- AC", "AC"),
        ("1) A C", "AC"),
        ("Move From To\n1 1 3", "AC"),
        ("** 1. 13 **", "AC"),
        ("AC\nfrom left to middle", "AC AB"),
        ("  ```  \n  1. 13  ", "AC"),
        ("10) 13\n7. 12\n123. 32", "AC AB CB"),
        ("56. 13", "AC"),
        ("1. disc 2: A → C ◄", "2AC"),
        ("1. Scheibe 2: A → C", "AC"),
        ("𝐀 𝐂", "AC"),
        ("From To\npeg C peg A", "CA"),
        ("moves = [(A, C)]", "AC"),
        ("Move 1 of 3 A C", "AC"),
        ("From To Disk\n1 3 2", "2AC"),
    ],
)
def test_what_may_be_said_around_a_move(text, moves):
    assert read(text) == moves


@pytest.mark.parametrize(
    "text",
    [
        *["A, C)", "(x, A, C)", "(A, C", "(A, C, B)", "(A, )", "AB A, C", "A, C AB"],
        *["1 Scheibe 1: A → C", "1. ? 1: A → C", "1. Scheibe x: A → C", "1. Scheibe 1; A → C"],
        *["1. Scheibe 1: A C", "to C from A to B", "to C from A AB", "step x: A C", "-AC"],
        *["Move 1 of x: A C", "Step 1 x 3: A C", "1,abc. A C", "note from to\nx A C", "1234. 13"],
        *["peg A peg peg C", "AB A ,C", "x. A C", "AB A;  C"],
        *[": A C", "Move B: A C", "AC X"],
    ],
)
def test_what_is_nearly_a_move_is_refused(text):
    assert read(text) is None


def test_the_first_number_among_lettered_moves_is_blamed():
    with pytest.raises(UnreadableError) as error:
        read_moves("AC\n12\n32")
    assert error.value.line == 2


def test_four_pegs_have_no_middle():
    assert read_moves("left to middle", FOUR_PEGS) == [("A", "middle")]


@pytest.mark.parametrize(
    ("text", "most"),
    [
        (lambda n: "move " * n + "A C", 5),
        (lambda n: "1" + ",000" * n + ". A C", 9),
        (lambda n: "To From\nC" + "A".rjust(n - 1), 200),
        (lambda n: "2 discs · 3 moves · " + "x" * (n - 1) + "\n1. disc 1: A → C", 800),
        (lambda n: "1. disc 1: A → C\n" + "x" * (n - 1) + "◄.", 80),
    ],
    ids=[
        "opening parts",
        "digit groups",
        "a table's row",
        "a page's heading",
        "a note",
    ],
)
def test_each_part_around_a_move_has_a_longest_form(text, most):
    assert read(text(most)) in ("AC", "1AC")
    assert read(text(most + 1)) not in ("AC", "1AC")


@pytest.mark.parametrize("form", ["disk {} A C", "1. disc {}: A → C"])
def test_a_discs_number_is_cut_to_nine_digits(form):
    assert read_moves(form.format("1" * 5_000)) == [(111_111_111, "A", "C")]


@pytest.mark.parametrize(("width", "is_a_chain"), [(99, False), (100, True)])
def test_the_reason_for_a_refusal_comes_from_the_next_99_characters(width, is_a_chain):
    with pytest.raises(UnreadableError) as error:
        read_moves("1 3 " + "2".ljust(width - 1, "?") + "x")
    assert ("ambiguous" in str(error.value)) == is_a_chain


def test_the_lines_of_a_page_keep_their_numbers():
    with pytest.raises(UnreadableError) as error:
        read_moves(f"{PAGE}\noops")
    assert error.value.line == 10


def test_digits_may_be_numbered_from_one_and_padded():
    assert pairs("  01. 13  \n02. 12") == "AC AB"


def test_a_row_may_repeat_the_word_peg():
    assert pairs("To From\npeg C peg A") == "AC"


def test_moves_on_one_line_stay_apart_when_a_pages_words_are_cut_from_between_them():
    assert pairs("A C 1 disc · 1 move · page 1 of 1 1. disc 1: A → B") == "AC AB"


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("source aux\nsource dest\naux dest", "AB AC BC"),
        ("source target", "AC"),
        ("source target\nsource target", "AC AC"),
        ("A B\nsource target\nB C", "AB AC BC"),
        ("aux to source\nA C", "BA AC"),
        ("target source\nC A\nB A", "AC AB"),
    ],
)
def test_a_line_of_two_roles_is_a_move_unless_it_heads_a_table(text, moves):
    assert read(text) == moves


@pytest.mark.parametrize(
    "text",
    [
        *["A nach C", "von A nach C", "A zu C", "de A a C", "A hacia C", "de A à C", "A vers C"],
        *["A para C", "с A на C", "с A в C", "А на С", "AからCへ", "AからCに", "1 nach 3"],
    ],
)
def test_each_of_the_bots_languages_has_its_words_for_to(text):
    assert read(f"{text}, {text}") == "AC AC"


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        *[(text, "AB") for text in ["A a B", "a a b", "1 a 2", "de a a b", "DE A A B"]],
        *[(text, "AB") for text in ["а на в", "А на в", "1 на 2", "С A на B", "с а в в"]],
        ("B a A C a B", "BA CB"),
        ("B a C, A B, C a B", "BC AB CB"),
        *[(text, "CB") for text in ["с C на B", "с С в В", "с C к B"]],
        ("с A -> B, с B A", "AB BA"),
        ("b a a, c a b", "BA CB"),
        ("a a b a a c", "AB AC"),
        ("b a, a c, a b", "BA AC AB"),
        ("B A A C A B", "BA AC AB"),
        ("A b a c b c", "AB AC BC"),
        ("а в а с в с", "AB AC BC"),
    ],
)
def test_a_letter_that_may_be_a_word_is_read_as_it_was_meant(text, moves):
    assert read(text) == moves


@pytest.mark.parametrize("text", ["b a a c a b", "B a a c a b", "b a a c a b, a c", "с а в с"])
def test_a_list_with_two_whole_readings_is_refused(text):
    with pytest.raises(UnreadableError, match="a peg or a word"):
        read_moves(text)
    with pytest.raises(UnreadableError, match="a peg or a word"):
        check(3, text)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *[("da", "A para B"), ("ab", "A nach C"), ("von A nach C", "ab"), ("AB", "A to C")],
        *[("cada", "A a B"), ("de a a b", "a c"), ("A B", "from C to A"), ("ab", "AからCへ")],
        *[("В С", "А на В"), ("move AB", "A vers C")],
    ],
)
def test_a_bare_pair_beside_a_move_in_words_needs_a_comma(first, second):
    with pytest.raises(UnreadableError, match=r"could be a move or a word\. If they are"):
        read_moves(f"{first} {second}", FOUR_PEGS)
    apart = read_moves(first, FOUR_PEGS) + read_moves(second, FOUR_PEGS)
    for between in ", ", "\n", " then ":
        assert read_moves(first + between + second, FOUR_PEGS) == apart


@pytest.mark.parametrize(
    ("before", "rest"),
    [
        ("de A a B ", "a C"),
        ("A a B, ", "de B a X"),
        ("с A на B, ", "с A на X"),
        ("**А в В**, ", "С на Х"),
        (" 'A' → 'B' ", "Oops 'C' a B"),
        ("ＡＢ　", "ＡＸ"),
        ("1. ", "135"),
    ],
)
def test_a_refusal_quotes_what_was_typed(before, rest):
    with pytest.raises(UnreadableError) as error:
        read_moves(before + rest)
    assert f"From `{rest}` on" in str(error.value)


def test_a_refused_row_of_a_table_is_quoted_without_its_headings():
    with pytest.raises(UnreadableError, match="From `A X` on"):
        read_moves("From To\nA C\nA X")


def test_a_whole_solution_in_small_letters_is_read_as_pairs():
    for discs in range(1, 8):
        routes = [move.route for move in Puzzle.tower(discs).solution()]
        assert read_moves(" ".join(map(" ".join, routes)).lower()) == routes


RUSSIAN = ["{} {}", "{} на {}", "{} в {}", "с {} на {}", "с {} в {}"]
OTHERS = [
    *["{} to {}", "{} nach {}", "von {} nach {}", "{} a {}", "de {} a {}", "{} à {}"],
    *["{} vers {}", "{} para {}", "{}から{}へ"],
]


@pytest.mark.parametrize(
    ("form", "pegs"),
    [*product(RUSSIAN + OTHERS, ["ABC", "abc", "123"]), *product(RUSSIAN, ["АВС", "авс"])],
)
def test_random_lists_in_each_language_are_read_rightly_or_refused(form, pegs):
    random, name = Random(1), dict(zip("ABC", pegs, strict=True))
    results = []
    for _ in range(150):
        routes = random.choices(list(permutations("ABC", 2)), k=random.randint(1, 6))
        moves = [form.format(name[source], name[target]) for source, target in routes]
        text = random.choice([" ", " ", ", ", "\n"]).join(moves)
        results.append(read(random.choice([text, text[0].upper() + text[1:]])))
        assert results[-1] in (" ".join(map("".join, routes)), None), text
    assert any(results)
