import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hanoi_core import RULE_SETS, check, solve_recursive
from hanoi_core.cli import main, marking

HANOI = Path(sys.executable).with_name("hanoi")
UTF8 = os.environ | {"LC_ALL": "C.UTF-8"}


def hanoi(*args, stdin=b"", **env):
    done = subprocess.run([HANOI, *args], input=stdin, capture_output=True, env=UTF8 | env)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_solve_prints_the_moves_and_nothing_else():
    lines = "1. disc 1: A → B\n2. disc 2: A → C\n3. disc 1: B → C\n"
    assert hanoi("solve", "2") == (0, lines, "")
    assert hanoi("solve", "2", "--plain") == (0, "A-->B\nA-->C\nB-->C\n", "")


@pytest.mark.parametrize("method", ["iterative", "recursive"])
def test_a_solution_of_several_blocks_is_whole(method):
    expected = [f"{k}. disc {d}: {a} → {b}" for k, (d, a, b) in enumerate(solve_recursive(16), 1)]
    assert hanoi("solve", "16", "--method", method)[1].splitlines() == expected


def test_solve_and_lookup_can_take_the_tower_to_b():
    assert hanoi("solve", "2", "--plain", "--goal", "b")[1].split() == ["A-->C", "A-->B", "C-->B"]
    assert (
        hanoi("lookup", "3", "last", "--goal", "B")[1]
        == "7. disc 1: A → B\nA: – · B: 3 2 1 · C: –\n"
    )


def test_lookup_prints_the_move_and_the_board():
    assert hanoi("lookup", "4", "5")[1] == "5. disc 1: C → A\nA: 4 1 · B: 3 · C: 2\n"
    assert hanoi("lookup", "10000", "last")[1].endswith("A: – · B: – · C: 10000–1\n")


@pytest.mark.parametrize("env", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C"}])
def test_an_ascii_terminal_gets_ascii(env):
    assert hanoi("lookup", "2", "1", **env)[1] == "1. disc 1: A -> B\nA: 2 | B: 1 | C: -\n"


@pytest.mark.parametrize("args", [["10000"], ["64", "--plain"], ["64", "--method", "recursive"]])
def test_an_endless_solution_ends_quietly_when_the_reader_leaves(args):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([HANOI, "solve", *args], **pipes) as process:
        assert process.stdout.readline().endswith(b"B\n")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["solve", "0"], "from 1 to 10,000 discs"),
        (["solve", "10001"], "from 1 to 10,000 discs"),
        (["solve", "600", "--method", "recursive"], "at most 500 discs"),
        (["solve", "3", "--method", "iterative", "--rules", "cyclic"], "cyclic rules have none"),
        (["lookup", "65", "1", "--rules", "adjacent"], "at most 64 discs"),
        (["solve", "3", "--goal", "A"], "one of B, C"),
        (["solve", "3", "--goal", "B", "--rules", "cyclic"], "the goal is a tower on C"),
        (["solve", "AAA-BBB", "--goal", "B"], "its own goal"),
        (["lookup", "3", "8"], "from 1 to 7"),
    ],
)
def test_a_bad_request_gets_one_line_on_stderr(args, reason):
    status, out, err = hanoi(*args)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert reason in err


@pytest.mark.parametrize("method", ["iterative", "recursive"])
def test_a_code_is_solved_the_shortest_way(method):
    _, out, _ = hanoi("solve", "cca-aac", "--plain", "--method", method)
    assert out.split() == ["A-->B", "C-->B", "C-->A", "B-->A", "B-->C"]  # Luogu P1242


@pytest.mark.parametrize(
    ("moves", "status", "words"),
    [
        ("AB AC BC", 0, "Solved"),
        ("AB", 1, "unfinished"),
        ("AB AB", 1, "is wrong"),
        ("AB C", 2, "not a whole move"),
    ],
)
def test_check_exits_by_its_verdict(moves, status, words):
    found, out, err = hanoi("check", "2", stdin=moves.encode())
    assert (found, err) == (status, "")
    assert words in out


def test_check_reads_a_file_and_a_code(tmp_path):
    file = tmp_path / "moves.txt"
    assert "No such file" in hanoi("check", "CCA-AAC", file)[2]
    file.write_text(hanoi("solve", "CCA-AAC")[1], encoding="utf-16")
    assert hanoi("check", "CCA-AAC", file)[1].startswith(
        "Solved in 5 moves, the fewest possible.\n"
    )


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_command_takes_rules(rules):
    solution = hanoi("solve", "4", "--rules", rules)[1]
    assert (
        hanoi("lookup", "4", "7", "--rules", rules)[1].splitlines()[0] == solution.splitlines()[6]
    )
    assert (
        "the fewest possible" in hanoi("check", "4", "--rules", rules, stdin=solution.encode())[1]
    )


def test_a_class_gets_a_line_or_an_object_for_each_file(tmp_path):
    outputs = {"right": "AB AC BC", "wrong": "AB\nAC\nAC", "mute": "hello"}
    for name, text in outputs.items():
        (tmp_path / name).write_text(text)
    files = [tmp_path / name for name in outputs]
    status, out, _ = hanoi("check", "2", *files[:2])
    assert status == 1
    assert out.startswith(
        f"{files[0]}: Solved in 3 moves, the fewest possible, from A to C.\n{files[1]}: Move 3"
    )
    assert out.splitlines()[2:] == ["Likely bugs: second-call 1", "1 of 2 solved."]
    status, out, _ = hanoi("check", "2", "--json", *files, "-", stdin=b"AC")
    keys = "file", "status", "moves", "par", "move", "line", "bug", "start", "end"
    assert status == 2
    assert [tuple(map(json.loads(line).get, keys)) for line in out.splitlines()] == [
        (str(files[0]), "optimal", 3, 3, None, None, None, "A", "C"),
        (str(files[1]), "illegal", 2, 3, 3, 3, "second-call", "A", None),
        (str(files[2]), "unreadable", 0, 3, None, None, None, None, None),
        ("-", "unfinished", 1, 3, None, None, "size", "A", None),
    ]


def test_one_goal_serves_a_mixed_class_and_a_pattern_is_expanded(tmp_path):
    (tmp_path / "a.txt").write_text("1 2\n1 3\n2 3")
    (tmp_path / "b.txt").write_text("left -> right\nleft -> middle\nright -> middle")
    passed, failed, _ = hanoi("check", "2", "--goal", "C", tmp_path / "*.txt")[1].splitlines()
    assert ("Solved" in passed, "wrong peg, middle instead of right" in failed) == (True, True)


def test_a_tower_may_end_on_any_peg_unless_one_is_asked_for():
    asked = [["2"], ["2", "--goal", "C"], ["AA-CC"], ["2", "--goal", "B"]]
    assert [hanoi("check", *args, stdin=b"AC AB CB")[0] for args in asked] == [0, 1, 1, 0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices and ulimit")
@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("check 3 /dev/zero", "not text"),
        ("check 3 <(yes AB | tr -d '\\n')", "longer than 32,000,000 characters"),
        ("check 3 <(yes)", "without a move"),
        ("check 3 <&-", "closed"),
        ("solve 3 >&-", "closed"),
        ("solve 3 >/dev/full", "No space left"),
        ("check 1 <<<AC >/dev/full", "No space left"),
    ],
)
def test_endless_input_and_broken_streams_get_a_sentence(command, reason):
    script = f"ulimit -v 600000; {HANOI} {command}"
    done = subprocess.run(["bash", "-c", script], capture_output=True, text=True, env=UTF8)
    said = (done.stdout + done.stderr).splitlines()
    [sentence] = [line for line in said if not line.startswith(("yes", "tr", "To be sure"))]
    assert (done.returncode, reason in sentence) == (2, True)


def test_no_files_trouble_stops_the_others(tmp_path, monkeypatch, capsys):
    def check_or_break(task, lines, **options):
        lines = list(lines)
        return check(task, lines, **options) if lines != ["boom"] else [][0]

    monkeypatch.setattr(marking, "check", check_or_break)
    outputs = {"a": b"boom", "b": b"\0\0", "c": b"AC AB CB"}
    for name, data in outputs.items():
        (tmp_path / name).write_bytes(data)
    assert main(["check", "2", *(str(tmp_path / name) for name in ["", "gone", *outputs])]) == 2
    *lines, total = capsys.readouterr().out.splitlines()
    assert (len(lines), total) == (5, "1 of 5 solved.")
    assert lines[-1].endswith("Solved in 3 moves, the fewest possible, from A to B.")


def test_solving_does_not_load_the_checker():
    probe = "import sys, hanoi_core.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True)
    assert ("hanoi_core.solving" in loaded, "hanoi_core.checking" in loaded) == (True, False)


@pytest.mark.skipif(not shutil.which("timeout"), reason="needs a Unix shell and `timeout`")
def test_the_manuals_loop_leaves_feedback_for_each_program(tmp_path):
    solver = """
def go(n, source, spare, target):
    if n:
        go(n - 1, source, target, spare)
        print(source, "->", target)
        go(n - 1, spare, source, target)
go(int(input("Discs? ")), "A", "B", "C")
"""
    buggy = solver.replace("spare, source, target)", "spare, target, source)")
    programs = {
        "right one": (solver, "Solved in 7 moves"),
        "asks twice": (solver + "input('Press Enter')", "Solved in 7 moves"),
        "no base case": (solver.replace("if n:", "if True:"), "The program crashed: `Recursion"),
        "wrong call": (buggy, "Move 3 (line 3) is wrong"),
        "asks for ever": (buggy + "while True: input()", "Move 3 (line 3) is wrong"),
        "silent": ("", "The output is empty."),
        "hangs": ("import signal; signal.pause()", "The program was stopped"),
        "prints for ever": ("while True: print('A -> B'); print('B -> A')", "was stopped"),
    }
    for name, (code, _) in programs.items():
        (tmp_path / f"{name}.py").write_text(code)
    (tmp_path / "silent.txt").write_text("My notes")
    manual = (Path(__file__).parents[3] / "docs/library.md").read_text(encoding="utf-8")
    [loop] = re.findall(r"```sh\n(mkdir .*?)```", manual, re.DOTALL)
    # So that a busy machine stops no other program.
    loop = loop.replace("timeout 5", 'timeout $([ "$program" = hangs.py ] && echo 1 || echo 100)')
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(["sh", "-c", loop], cwd=tmp_path, env=UTF8 | {"PATH": path}, capture_output=True)

    marks = tmp_path / "marks"
    *lines, bugs, total = hanoi("check", "3", marks / "*.txt")[1].splitlines()
    for line, (name, (_, words)) in zip(lines, sorted(programs.items()), strict=True):
        assert words in line
        assert words in (marks / f"{name}.feedback").read_text(encoding="utf-8")
        assert "Likely bug: crash" not in line
    assert (bugs, total) == ("Likely bugs: second-call 2, crash 1", "2 of 8 solved.")
    assert (marks / "prints for ever.txt").stat().st_size < 1_000_000
    assert (tmp_path / "silent.txt").read_text() == "My notes"
