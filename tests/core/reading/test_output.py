"""What programs print. The outputs are model-written, after the habits of public programs."""

import json
import tracemalloc
from random import Random

import pytest

from hanoi_core import Board, Puzzle, TooManyMovesError, UnreadableError, check, solve_iterative

FORMS = [
    "Move disk {d} from {a} to {b}",
    "{k}. Mueve el disco {d} de la torre {a} a la torre {b}.",
    "Schritt {k:>2}: Scheibe von {a} nach {b}",
    "Переложить кольцо {d} со стержня {a} на стержень {b}",
    "第{k}步：把{d}号盘从{a}移到{b}",
    "{a} 기둥의 {d}번 원반을 {b} 기둥으로",
    "円盤{d}を{a}から{b}へ移動",
    "{a}'dan {b}'ye taşı",
    "{a} --> {b}",
    "{a} {b}",
    "{d}: ({a}, {b})",
    "Put ring {d} on {b}, taking it from {a}",
    "{b} <- {a}",
    "from {a} to {b} using {c}",
    "using {c}, shift {a} to {b}",
]
NAMES = [
    "ABC",
    "abc",
    "123",
    "012",
    "XYZ",
    "SAD",
    "АБВ",
    ["left", "mid", "right"],
    ["Ost", "Nord", "West"],
]
OPENINGS = [
    "",
    "Enter n: ",
    "盘子数：",
    "Tower of Hanoi\n==========\n\n",
    "Solving for {n} disks, A to C\n",
]
BETWEEN = ["", "", "\n", "{piles}\n", "{rows}\n-----\n", "  call hanoi(2, {a}, {b}, {c})\n"]
ENDINGS = ["", "Total moves: {moves}\n", "Done. The tower moved.\nTime: 0.012 s", "{moves}\n"]


def moves_of(discs):
    return [(k, *move) for k, move in enumerate(solve_iterative(discs), 1)]


def printed(discs, form, names="ABC", between="\n"):
    name = dict(zip("ABC", names, strict=True))
    return between.join(
        form.format(k=k, d=d, a=name[a], b=name[b]) for k, d, a, b in moves_of(discs)
    )


def sure_or_not(puzzle, text, **options):
    """The verdict, or else the error. Either has the `bug`, and the legal `moves`."""
    try:
        return check(puzzle, text, **options)
    except UnreadableError as error:
        return error


def blamed_line(found):
    """Of a verdict that fails, sure or not."""
    if isinstance(found, UnreadableError):
        return found.line
    assert not found.solved
    return found.first_mistake and found.first_mistake.line


def outcome(discs, text):
    """The status, and the line at fault."""
    try:
        verdict = check(discs, text)
    except UnreadableError as error:
        return "unreadable", error.line
    return verdict.status, verdict.illegal and verdict.illegal.line


class Program:
    """A random output: an opening, a line and some clutter for each move, and an ending."""

    def __init__(self, seed):
        random = Random(seed)
        self.discs, form, names = random.randint(3, 5), random.choice(FORMS), random.choice(NAMES)
        name, between = (
            dict(zip("ABC", random.sample(names, 3), strict=True)),
            random.choice(BETWEEN),
        )
        self.opening = random.choice(OPENINGS).format(n=self.discs)
        self.ending = random.choice(ENDINGS).format(moves=2**self.discs - 1)
        self.routes, self.lines, self.clutter, board = [], [], [], Board.tower(self.discs)
        for k, d, a, b in moves_of(self.discs):
            board, [c] = board.play(a, b), set("ABC") - {a, b}
            piles = " ".join(str(board.pile(peg)) for peg in "ABC")
            rows = "\n".join(f"{name[peg]}: {board.pile(peg)}" for peg in "ABC")
            self.routes.append((a, b))
            self.lines.append(form.format(k=k, d=d, a=name[a], b=name[b], c=name[c]) + "\n")
            self.clutter.append(
                between.format(piles=piles, rows=rows, a=name["A"], b=name["B"], c=name["C"])
            )

    def text(self, order):
        body = "".join(self.lines[i] + self.clutter[i] for i in order)
        return self.opening + body + self.ending

    def line_of(self, order, count):
        """The line of the move that follows `count` others."""
        before = self.opening + "".join(self.lines[i] + self.clutter[i] for i in order[:count])
        return before.count("\n") + 1

    def legal_moves(self, order):
        """How many are played, by the rules alone."""
        board = Board.tower(self.discs, self.routes[order[0]][0])
        for count, i in enumerate(order):
            if board.why_illegal(*self.routes[i]):
                return count
            board = board.play(*self.routes[i])
        return len(order)


def damaged(order, random):
    k = random.randrange(len(order) - 1)
    yield order[:k] + order[k + 1 :]
    yield order[: k + 1] + order[k:]
    yield [*order[:k], order[k + 1], order[k], *order[k + 2 :]]


def test_any_form_names_and_clutter_around_a_right_solution_pass():
    for seed in range(300):
        program = Program(seed)
        text = program.text(range(len(program.lines)))
        assert check(program.discs, text).status == "optimal", text


def test_a_dropped_doubled_or_swapped_line_never_passes_and_is_blamed_in_its_place():
    placed = []
    for seed in range(150):
        program = Program(seed)
        for order in damaged(list(range(len(program.lines))), Random(seed)):
            text = program.text(order).replace("disk ", "nr ").replace("ring ", "nr ")
            found = sure_or_not(program.discs, text)
            line = blamed_line(found)
            if program.opening and order[0] != 0:
                placed.append(False)  # an opening may be taken for the first move, or hide it
                continue
            assert found.moves == program.legal_moves(order), text
            damage = next((count for count, i in enumerate(order) if i != count), None)
            if damage != 0:  # another first move may head for another goal
                assert line == (damage and program.line_of(order, damage)), text
            placed.append(damage != 0)
    assert sum(placed) > 0.8 * len(placed)


@pytest.mark.parametrize(
    ("form", "names", "between"),
    [
        ("{a}{b}", "ABC", ""),
        ("{a}{b}", "123", " "),
        ("{a} {b}", "123", " "),
        ("{a}to{b}", "ABC", "\n"),
        ("Mover de {a} para {b}", "123", ""),
        ("{k}. Déplacer le disque {d} de {a} vers {b}.", "XYZ", " "),
        ("[{d}, '{a}', '{b}']", "ABC", ", "),
        ("{d}번 원반을 {a}에서 {b}으로", ["시작", "임시장소", "목적지"], "\n"),
        ("{k} {d} {a} {b}", "123", "\n"),
        ('{{"dest_peg": "{b}", "source_peg": "{a}"}}', "ABC", "\n"),
        ("{b} <= {a}", "ABC", "\n"),
        ("{k}th move: peg{a} to peg{b}", "123", "\n"),
        ("\x1b[3{d}m{a} -> {b}\x1b[0m", "ABC", "\n"),
    ],
)
@pytest.mark.parametrize("discs", [3, 10])
def test_moves_may_be_glued_together_or_share_a_line(discs, form, names, between):
    assert check(discs, printed(discs, form, names, between)).status == "optimal"


@pytest.mark.parametrize(
    "form", ["Move disk {d} from peg {a} to peg {b}", "{a} -> {b}", "[{d}]을 {a}에서 {b}으로"]
)
def test_two_discs_are_enough_even_after_a_prompt(form):
    first, *rest = printed(2, form, "123").splitlines()
    assert check(2, [f"Number of rings: {first}", *rest]).status == "optimal"
    assert outcome(2, [f"Number of rings: {first}"] * 2 + rest)[0] in ("illegal", "unreadable")


def test_two_moves_are_enough_if_the_pegs_are_lettered():
    assert sure_or_not(3, "円盤1をAからCへ移動\n円盤2をAからBへ移動").moves == 2
    assert sure_or_not(3, "Переложить диск 1 с A на C\nПереложить диск 2 с A на B").moves == 2


def test_a_count_may_open_a_flattened_list():
    assert check(3, "7 " + printed(3, "{a} {b}", "123", " ")).status == "optimal"


@pytest.mark.parametrize("discs", [2, 3, 10])
@pytest.mark.parametrize("indent", [None, 0, 4])
def test_json_is_read_however_it_is_indented(discs, indent):
    objects = [{"to": b, "disk": d, "from": a} for _, d, a, b in moves_of(discs)]
    for value in objects, {"moves": objects}, [[a, b] for *_, a, b in moves_of(discs)]:
        assert check(Puzzle.tower(discs), json.dumps(value, indent=indent)).status == "optimal"


@pytest.mark.parametrize("discs", [3, 10])
@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("to,from,disk,step", "{b},{a},{d},{k}"),
        ("| Step | To peg | From peg |\n|---|---|---|", "| {k} | {b} | {a} |"),
        ("step;disk;from;to;note", "{k};{d};{a};{b};ok"),
    ],
)
def test_a_table_is_read_by_its_headings(discs, heading, row):
    assert check(Puzzle.tower(discs), f"{heading}\n{printed(discs, row)}").status == "optimal"


@pytest.mark.parametrize("base_case", ["smallest from {} to {}", "{} => {}"])
def test_the_base_case_may_have_its_own_words(base_case):
    lines = [
        base_case.format(a, b) if d == 1 else f"now number {d} from {a} to {b}"
        for _, d, a, b in moves_of(4)
    ]
    assert check(4, lines).status == "optimal"


@pytest.mark.parametrize(
    ("before", "form", "after"),
    [
        ("Carry the tower from A to C", "Move disk {d} from {a} to {b}", "Tower moved from A to C"),
        ("Moving 3 disks from A to C", "from {a} to {b}", "All done from A to C"),
        ("Tower of Hanoi: A -> C", "{a} -> {b}", "Done: A -> C"),
        ("[3, 2, 1]", "{a} -> {b}", "31"),
        ("Source: A, Target: C", "Move disk {d} from {a} to {b}", "Done"),
        *[
            (title, "{a} -> {b}", "7")
            for title in ["Goal: A -> C", "3 disks: A -> C", "Solution (A -> C):"]
        ],
    ],
)
def test_a_title_or_a_summary_is_no_move_and_cannot_stand_in_for_one(before, form, after):
    moves = printed(3, form).splitlines()
    verdict = check(3, [before, *moves, after])
    assert (verdict.status, verdict.passed_over) == ("optimal", ((1, before), (9, after)))
    assert outcome(3, [before, *moves[:-1], after])[0] in ("unfinished", "unreadable")


@pytest.mark.parametrize("line", [1, 3, 7])
@pytest.mark.parametrize(("names", "stray"), [("ABC", "V"), ("123", "0"), ("XYZ", "Q")])
def test_one_mistyped_peg_is_blamed_on_its_line(line, names, stray):
    lines = printed(3, "{a} -> {b}", names).splitlines()
    lines[line - 1] = lines[line - 1][:-1] + stray
    try:
        blamed = check(3, lines).illegal.line
    except UnreadableError as error:
        blamed = error.line
    assert blamed == line


@pytest.mark.parametrize("extra", ["\nC to A", "\nc -> a", " C -> A"])
def test_a_move_in_other_words_or_on_the_same_line_is_not_passed_over(extra):
    status, _ = outcome(3, "Solution:\n" + printed(3, "{a} -> {b}") + extra)
    assert status in ("unfinished", "unreadable")


@pytest.mark.parametrize("discs", [3, 4, 6])
def test_discs_may_have_names_and_a_board_may_share_a_moves_line(discs):
    colours, moves = ["red", "blue", "green", "pink", "grey", "white"], list(solve_iterative(discs))
    assert check(discs, [f"Move the {colours[d - 1]} disk from {a} to {b}" for d, a, b in moves])
    boards = Board.tower(discs).boards_after(move.route for move in moves)[1:]
    piles = [" ".join(f"{peg}={board.pile(peg)}" for peg in "ABC") for board in boards]
    assert check(
        discs, [f"von {a} nach {b}  {p}" for (_, a, b), p in zip(moves, piles, strict=True)]
    )


def test_a_long_banner_does_not_hide_a_short_solution():
    assert check(2, "Welcome\n" * 30 + "[(1, 2), (1, 3), (2, 3)]")
    assert check(1, "Welcome\n" * 30 + "Move disk 1 from A to C")


def test_a_doubled_move_on_one_long_line_is_blamed_in_its_place():
    moves = printed(3, "Scheibe {d} von {a} nach {b}").splitlines()
    assert "move 5 (line 1) is wrong" in str(sure_or_not(3, " ".join(moves[:4] + moves[3:])))


def test_long_lines_are_not_all_held_to_find_the_form():
    lines = iter(["x" * 1_000_000] * 400)
    with pytest.raises(UnreadableError, match="without a move"):
        check(3, lines)
    assert len(list(lines)) > 390


def test_a_garbled_line_is_blamed_and_a_remark_is_only_counted():
    lines = printed(3, "Move from {a} to {b}").splitlines()
    assert check(3, [*lines[:3], "halfway!", *lines[3:]]).passed_over == ((4, "halfway!"),)
    with pytest.raises(UnreadableError, match="Line 3 is unreadable: `Move from`"):
        check(3, [*lines[:2], "Move from", *lines[3:]])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("AC AB C", "not a whole move"),
        ("AB AC BC ... BC", "not a whole move"),
        ("1 2 1 3 1 2 1", "ambiguous"),
        ("A->B->C", "ambiguous"),
        ("prose\n" * 30_000, "100,000 characters without a move"),
        ("hello there", "could not read any move. The text starts with `hello there`"),
        (printed(4, "{d} goes to {b}"), "could not read any move"),
        ("=|= | |\n| | =|=\n" * 4, "boards, but I could not read"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_gets_a_reason(text, reason):
    with pytest.raises(UnreadableError, match=reason):
        check(4, text)


SENTENCE = "Move disk {d} from {a} to {b}"


@pytest.mark.parametrize("line", [1, 2, 499, 500, 501, 1024])
@pytest.mark.parametrize(
    ("extra", "status"),
    [
        ("C to A", "illegal"),
        ("Now move disk 1 from C to A again", "illegal"),
        ("Whoops, carry it from C to A", "unreadable"),
        ("Move disk 1 from C to Q", "unreadable"),
    ],
)
def test_an_extra_move_gets_the_same_verdict_wherever_it_stands(line, extra, status):
    lines = printed(10, SENTENCE).splitlines()
    lines.insert(line - 1, extra)
    found, blamed = outcome(10, lines)
    if line == 1 and extra.startswith(("Whoops", "Now")):
        assert found == "optimal"  # above the first move, it is a title
    else:
        assert found not in ("optimal", "solved")
        assert status == "illegal" or (found, blamed) == (status, line)
        # If the extra move is what was due, it is the next one that is wrong.
        assert blamed_line(sure_or_not(10, lines)) in (line, line + 1)


@pytest.mark.parametrize(
    "text",
    [
        "X->Z, X->Y, Z->Y, Y->W, X->Z, Y->X, Y->Z, X->Z",
        "X->Z, X->Y, Z->Y, X->Z, Y->X, Y->Z, X->Z, Y",
        "X->Z, X->Y, Z->Y, X->Z, Y->X, Y->Z, X->Z " + "7" * 30_000,
        "de A a C y de A a B\nde C a B y de A a C\nde B a A y de B a C",
    ],
    ids=["a stray peg", "half a move", "a long number", "two moves a line"],
)
def test_a_stretch_of_a_line_that_looks_like_a_move_is_not_dropped(text):
    assert outcome(3, text)[0] == "unreadable"


@pytest.mark.parametrize(
    ("discs", "text"),
    [
        (3, "Title\n" + printed(3, "Move disk {d} {a} {b}, done")),
        (3, "[[3, 2, 1], [], []]\n" + printed(3, "[{d}, {a}, {b}]", "012")),
        (3, printed(3, "2026-03-01 12:00:0{d},27{k} INFO disk {d}: {a} to {b}", "123")),
        (3, printed(3, "Disk{d}from{a}to{b}")),
        (3, "how many disks" + printed(3, "move disk {d} from {a} to {b}", "abc")),
        (4, "\n".join("1)" * (k % 4) + f"Move from {a} to {b}" for k, _, a, b in moves_of(4))),
        (3, printed(3, "Mover de {a} para {b}", between="")),
        (3, printed(3, "da {a} para {b}", ["da esquerda", "do meio", "da direita"])),
        (3, printed(3, "{a} -> {b}", between=", ") + "\n" + "7" * 30_000),
        (10, printed(10, "Step {k:,}: von {a} nach {b}")),
    ],
    ids=lambda text: str(text)[:25],
)
def test_right_outputs_that_are_easy_to_misread(discs, text):
    assert outcome(discs, text)[0] == "optimal"


def test_four_pegs_may_have_roles():
    name = dict(zip("ABCD", ["src", "aux", "spare", "dest"], strict=True))
    moves = Puzzle.tower(3, "four-pegs").solution()
    lines = [f"Move disk {d} from {name[a]} to {name[b]}" for d, a, b in moves]
    verdict = check(3, lines, rules="four-pegs", goal="D")
    assert (verdict.status, verdict.end) == ("optimal", "dest")


def test_a_sentence_that_is_right_only_backwards_is_unsure():
    with pytest.raises(UnreadableError, match="If this is one run and line 1 means C → A, then"):
        check(3, printed(3, "Scheibe {d} nach {b} von {a}"))
    for marked in "{b} -> {a}", "{b} {a}", "Move from {b} to {a}":
        assert check(3, printed(3, marked)).bug == "printed-pegs"


def test_one_long_line_is_not_held_as_moves():
    tracemalloc.start()
    try:
        with pytest.raises(TooManyMovesError):
            check(3, "ABBA" * 2**18, most_moves=65_535)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20 << 20


ARROWS, SENTENCES = printed(3, "{a} -> {b}").splitlines(), printed(3, SENTENCE).splitlines()


@pytest.mark.parametrize(
    "lines",
    [
        printed(3, "n={d} source={a} target={b}\nMove disk {d} from A to C"),
        printed(3, "Move disk {d} from {b} to {a}\nDEBUG n={d} src={a} dst={b}"),
        printed(3, "DEBUG: disk {d} from {a} to {b}\n{b} -> {a}"),
        ["Recursive:", *SENTENCES, "Iterative:", *SENTENCES[:3]],
        [*SENTENCES, "Total moves: 7", "Move disk 1 from C to A"],
        [*ARROWS, "", "A -> C"],
        ["A -> B", "", *ARROWS],
        ["Move disk None from A to C", *SENTENCES],
        [*SENTENCES, "Move disk 1 from C to"],
        [*SENTENCES[:-1], "Moved from A to C"],
        ["Start: A -> C", *ARROWS[1:]],
        ["Enter n: A -> C", *ARROWS],
    ],
    ids=lambda lines: str(lines)[:40],
)
def test_nothing_beside_the_moves_excuses_a_wrong_one(lines):
    assert outcome(3, lines)[0] not in ("optimal", "solved")


@pytest.mark.parametrize(
    "remark",
    [
        *["Start: A -> C", "n=3: A -> C", "A -> C with 3 disks", "=== A -> C ==="],
        *["Transfer A to C", "Moved from A to C", "A -> C done"],
    ],
)
def test_a_line_about_the_whole_tower_is_no_move_above_or_below(remark):
    for moves in ARROWS, SENTENCES:
        assert outcome(3, [remark, *moves])[0] == outcome(3, [*moves, remark])[0] == "optimal"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "Moved {n} disks from {s} to {t}"),
        ("", "return {n}: {s} -> {t}"),
        ("call {s} -> {t}", ""),
    ],
)
@pytest.mark.parametrize("discs", [3, 5])
def test_a_trace_may_come_after_each_call_or_have_no_numbers(before, after, discs):
    def call(n, s, v, t):
        if n:
            yield before.format(s=s, t=t)
            yield from call(n - 1, s, t, v)
            yield f"{s} -> {t}"
            yield from call(n - 1, v, s, t)
            yield after.format(n=n, s=s, t=t)

    assert outcome(discs, filter(None, call(discs, *"ABC")))[0] == "optimal"


def test_a_lost_middle_move_does_not_make_two_smaller_solutions():
    verdict = check(3, ARROWS[:3] + ARROWS[4:])
    assert (verdict.bug, verdict.first_wasted.move) == (None, 4)


@pytest.mark.parametrize(("lead", "names"), [("n = 3, ", "123"), ("Goal C; ", "ABC")])
@pytest.mark.parametrize("form", ["{a}->{b}", "{a} nach {b}"])
def test_a_list_may_follow_a_lead_that_ends_as_its_items_do(lead, names, form):
    assert outcome(3, lead + printed(3, form, names, between=lead[-2:]))[0] == "optimal"


@pytest.mark.parametrize("form", ["({a}, {b})", "{a},{b};", "{k}, von {a} nach {b} fertig"])
def test_a_list_with_a_comma_inside_each_item_is_cut_between_the_items(form):
    assert outcome(3, printed(3, form, "123", between=" ") + " 7")[0] == "optimal"
