"""Crashes and compilers' errors. The messages have the shapes that each language prints."""

import re

import pytest

from hanoi_core import check
from tests.core.reading.test_output import SENTENCE, printed, sure_or_not

PYTHON = """\
Traceback (most recent call last):
  File "towers.py", line 6, in <module>
    solve(3, "A", "B", "C")
  File "towers.py", line 2, in solve
    solve(n - 1, source, spare, target)
  File "towers.py", line 2, in solve
    solve(n - 1, source, spare, target)
  File "towers.py", line 2, in solve
    solve(n - 1, source, spare, target)
  [Previous line repeated 996 more times]
RecursionError: maximum recursion depth exceeded"""
ENDLESS = {
    "Python": (PYTHON, "RecursionError: maximum recursion depth exceeded"),
    "Python in one line": (" ".join(PYTHON.split()), "RecursionError: maximum recursion"),
    "Java": (
        'Exception in thread "main" java.lang.StackOverflowError\n' + "\tat go(T.java:3)\n" * 1024,
        "java.lang.StackOverflowError",
    ),
    "JavaScript": (
        "/home/t.js:1\nfunction go(n){ go(n-1); console.log('A -> C') }\n               ^\n\n"
        "RangeError: Maximum call stack size exceeded\n    at go (/home/t.js:1:16)\n\nNode.js v20",
        "RangeError: Maximum call stack size exceeded",
    ),
    "A browser": ("Uncaught RangeError: Maximum call stack size exceeded", "Uncaught RangeError"),
    "C": ("Segmentation fault (core dumped)", "Segmentation fault"),
    "Ruby": (
        "t.rb:2:in `go': stack level too deep (SystemStackError)\n\tfrom t.rb:2:in `go'\n"
        "\t ... 8177 levels...\n\tfrom t.rb:3:in `go'\n\tfrom t.rb:1:in `<main>'",
        "stack level too deep",
    ),
    "Rust": (
        "\nthread 'main' has overflowed its stack\nfatal runtime error: stack overflow, aborting",
        "thread 'main' has overflowed its stack",
    ),
    "Rust, unsigned": (
        "thread 'main' panicked at t.rs:1:16:\nattempt to subtract with overflow\n"
        "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace",
        "attempt to subtract with overflow",
    ),
}
OTHER = {
    "Python": (PYTHON.rpartition("\n")[0] + "\nMemoryError", "MemoryError"),
    "Python's pickle": (PYTHON.rpartition("\n")[0] + "\nEOFError: Ran out of input", "EOFError"),
    "Python's syntax": (
        '  File "t.py", line 1\n    print("A -> C"\n         ^\nSyntaxError: never closed',
        "SyntaxError: never closed",
    ),
    "JavaScript": ("Error: no such peg\n    at go (t.js:3:9)", "Error: no such peg"),
    "JavaScript's text": ("/t.js:1\nthrow 'bad'\n^\nbad\n\nNode.js v20", "bad"),
    "Java's start": ("Error: Could not find or load main class T", "Error: Could not find"),
    "Ruby in a line": ("Move disk 2 from At.rb:3:in `puts': closed (IOError)", "closed"),
    "Ruby": (
        "t.rb:1:in `<main>': undefined method `x' (NameError)\n\nputs 'A -> C', x\n            ^",
        "undefined method",
    ),
}
COMPILERS = {
    "gcc": "t.c: In function 'main':\nt.c:1:32: error: 'x' undeclared\n"
    '    1 | int main(){ printf("A -> C", x); }\n      |                              ^',
    "javac": 'T.java:1: error: cannot find symbol\nSystem.out.println("A -> C" + x);\n'
    "                              ^\n  symbol:   variable x\n  location: class T\n1 error",
    "rustc": 'error: expected `;`\n --> t.rs:1:32\n  |\n1 | println!("A -> C")\n  |     ^ here\n\n'
    "error: aborting due to 1 previous error",
}
MOVES = printed(3, SENTENCE).splitlines()


def traceback(error):
    return PYTHON.rpartition("\n")[0] + "\n" + error


def answer(lines):
    found = sure_or_not(3, "\n".join(lines))
    return found.bug, str(found)


@pytest.mark.parametrize("moves", [0, 1, 4])
@pytest.mark.parametrize(("message", "error"), ENDLESS.values(), ids=ENDLESS)
def test_an_endless_recursion_is_the_headline_and_no_move_is_made_up(message, error, moves):
    bug, text = answer([*MOVES[:moves], message])
    assert bug == "crash"
    assert text.startswith(f"The program crashed: `{error}")
    assert "base case" in text
    assert len(text.splitlines()) == 2


@pytest.mark.parametrize(("message", "error"), OTHER.values(), ids=OTHER)
def test_other_crashes_say_to_fix_it_and_check_again(message, error):
    headline, advice = answer([MOVES[0], message])[1].splitlines()
    assert headline.startswith(f"The program crashed: `{error}")
    assert advice.endswith("Fix that, and check again.")


@pytest.mark.parametrize("message", COMPILERS.values(), ids=COMPILERS)
def test_a_compilers_first_error_is_the_headline(message):
    bug, text = answer([message])
    assert bug == "crash"
    assert text.startswith("The program did not compile:")
    assert next(line for line in message.splitlines() if "error" in line)[:15] in text


@pytest.mark.parametrize("message", [COMPILERS["gcc"], COMPILERS["rustc"].rpartition("\n")[0]])
def test_a_warning_is_neither_a_crash_nor_a_move(message):
    lines = [message.replace("error", "warning"), printed(3, "{a} -> {b}")]
    assert answer(lines) == (None, "Solved in 7 moves, the fewest possible, from A to C.")


@pytest.mark.parametrize("lines", [[*MOVES, PYTHON], [PYTHON, *MOVES]])
def test_a_crash_beside_a_whole_solution_is_said_beside_solved(lines):
    bug, text = answer(lines)
    headline = text.splitlines()[0]
    assert bug is None
    assert headline.startswith("Solved in 7 moves")
    assert "The program crashed: `RecursionError" in headline


def test_a_traceback_may_follow_a_prompt_or_the_moves_on_their_line():
    assert answer(["How many? " + PYTHON])[1].startswith("The program crashed")
    assert check(3, printed(3, "{a}->{b}", between=", ") + ", " + PYTHON)


def test_a_wrong_move_before_a_crash_is_shown_below_it():
    lines = answer([MOVES[0], MOVES[3], traceback("IndexError: pop from empty list")])[1]
    lines = lines.splitlines()
    assert lines[0] == "The program crashed: `IndexError: pop from empty list`"
    assert lines[2].startswith("Move 2 (line 2) is wrong")


@pytest.mark.parametrize(
    "line",
    ["Error: enter a number", "error: too many", "ValueError: enter a number", "TowerOfHanoi:"],
)
def test_a_programs_own_message_is_no_crash(line):
    assert answer([line, *MOVES[:4]])[0] is None


JAVA_INPUT = """\
Exception in thread "main" java.util.NoSuchElementException: No line found
\tat java.base/java.util.Scanner.nextLine(Scanner.java:1651)
\tat Towers.pause(Towers.java:12)
\tat Towers.main(Towers.java:20)"""


@pytest.mark.parametrize(
    ("message", "line"),
    [
        (traceback("IndexError"), 2),
        (" ".join(traceback("IndexError").split()), 2),
        (traceback('  File "/usr/lib/python3.11/random.py", line 99, in choice\nIndexError'), 2),
        (JAVA_INPUT.replace("No line found", "x").replace("Scanner", "Stack"), 12),
        (OTHER["JavaScript"][0], 3),
        (OTHER["Ruby"][0], 1),
        (ENDLESS["Rust, unsigned"][0], 1),
        (COMPILERS["gcc"], 1),
        (COMPILERS["rustc"], 1),
        *[(message, None) for name, (message, _) in ENDLESS.items() if name != "Rust, unsigned"],
    ],
)
def test_a_crash_keeps_the_line_of_the_programs_own_code(message, line):
    said = re.search(r"See line (\d+) of the program", answer([*MOVES[:2], message])[1])
    assert (said and int(said[1])) == line


def test_a_segmentation_fault_has_only_a_likely_cause():
    assert answer([ENDLESS["C"][0]])[1].splitlines()[1:] == [
        "One likely cause is a recursion that never reaches its base case."
    ]


AT_A_PROMPT = '  File "towers.py", line 9, in <module>\n    input("Again? ")\n'
WAITING, STOPPED = "The program was waiting for input", "The program was stopped"
EARLY_ENDS = {
    "no more input": (traceback("EOFError: EOF when reading a line"), WAITING),
    "Java": (JAVA_INPUT, WAITING),
    "Ctrl-C at a prompt": (traceback(AT_A_PROMPT + "KeyboardInterrupt"), WAITING),
    "with a pointer": (traceback(AT_A_PROMPT + "    ~~~~~^^^^^^^^^^^\nKeyboardInterrupt"), WAITING),
    "in one line": (" ".join(traceback(AT_A_PROMPT + "KeyboardInterrupt").split()), WAITING),
    "Ctrl-C elsewhere": (traceback("KeyboardInterrupt"), STOPPED),
    "as a terminal shows it": ("^C" + traceback("KeyboardInterrupt"), STOPPED),
    "in a REPL": (traceback('File "<stdin>", line 4, in go\nKeyboardInterrupt'), STOPPED),
    "Ruby": ("t.rb:9:in `sleep': Interrupt", STOPPED),
    "the manual's loop": ("The program was stopped.", STOPPED),
}
every_early_end = pytest.mark.parametrize(("message", "said"), EARLY_ENDS.values(), ids=EARLY_ENDS)


@every_early_end
@pytest.mark.parametrize(
    "moves",
    [
        "AC AB CB AC BA BC AC",
        "AC AB CA AC BC BA CB",
        "AC AB BC",
        "AC AB CB AC",
        "XZ XY YZ",
        "AC " * 7,
        "",
    ],
)
def test_waiting_or_being_stopped_is_no_crash_and_changes_no_verdict(message, said, moves):
    lines = [f"{a} -> {b}" for a, b in moves.split()]
    bug, text = answer([*lines, message])
    alone = answer(lines)
    assert (bug, said in text) == (alone[0], True)
    assert not lines or all(line in text for line in alone[1].splitlines())
    assert not re.search("crashed|Fix that|empty\\. Check", text)


@every_early_end
@pytest.mark.parametrize("prompt", ["", "Discs? "])
def test_a_program_that_ended_early_is_told_if_its_moves_so_far_are_right(message, said, prompt):
    right, wrong = (answer([prompt + MOVES[0], *rest, message]) for rest in (MOVES[1:5], MOVES[3:]))
    assert ("so far is right" in right[1], "so far is right" in wrong[1]) == (True, False)


def test_moves_that_a_stopped_program_never_printed_show_no_bug():
    opening = ["A -> B", "A -> C", "B -> C"]
    assert (answer(opening)[0], answer([*opening, "The program was stopped."])[0]) == ("size", None)


def test_a_program_that_was_stopped_while_it_repeated_a_right_solution_is_told_so():
    assert "I found 64 right solutions" in answer([*MOVES * 100, "The program was stopped."])[1]
    _, text = answer([*MOVES * 2, *MOVES[:3], "The program was stopped."])
    assert ("so far is right" in text, "wrong" in text) == (True, False)


def test_a_traceback_that_was_cut_quotes_no_code_as_its_error():
    bug, text = answer([PYTHON[:200]])
    assert (bug, "ends before the error is named" in text) == ("crash", True)


@pytest.mark.parametrize(
    ("frame", "asked"), [("Scanner.throwFor", True), ("ArrayDeque.pop", False)]
)
def test_only_a_scanner_with_nothing_left_has_run_out_of_input(frame, asked):
    error = 'Exception in thread "main" java.util.NoSuchElementException'
    _, text = answer([MOVES[0], error, f"\tat java.base/java.util.{frame}(X.java:1)"])
    assert ("waiting for input" in text) == asked
