"""Why a check gives no verdict, in words."""

from hanoi_core.checking import report
from hanoi_core.checking.diagnosis import Bug
from hanoi_core.checking.several import Judged
from hanoi_core.checking.verdict import Verdict
from hanoi_core.errors import UnreadableError
from hanoi_core.notation import route_text
from hanoi_core.phrases import Text, and_list, lines, paragraph, plural, say
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.skipped import Problem, Skipped

SOURCE_CODE = say(
    "This looks like the code of a program. Run the program, and check what it prints."
)
_EMPTY = say(
    "The output is empty. Check that the program calls its function, and prints each move."
)
_NOT_UTF8 = say(
    "The file is not UTF-8, so I cannot read some of its letters. "
    "Save it as UTF-8, or call the pegs A, B and C."
)


def refusal(problem: Problem, puzzle: Puzzle, skipped: Skipped, moves: int = 0) -> UnreadableError:
    text = lines(paragraph(problem.text, _early_end(skipped)), _advice(puzzle))
    return _error(problem._replace(text=text), skipped, moves)


def _error(problem: Problem, skipped: Skipped, moves: int) -> UnreadableError:
    """The skipped lines may show a cause that matters more than the problem."""
    if (crash := skipped.crash) and crash.is_a_fault:
        text = lines(report.crash_headline(crash), report.crash_advice(crash))
        error = UnreadableError(text, line=crash.line)
        error.bug = Bug.CRASH
    elif skipped.are_source_code:
        error = UnreadableError(SOURCE_CODE)
    elif skipped.has_undecodable_text:
        error = UnreadableError(lines(_NOT_UTF8, problem.text), line=problem.line)
    else:
        error = UnreadableError(problem.text, line=problem.line)
    error.moves = moves
    return error


def _early_end(skipped: Skipped) -> Text:
    crash = skipped.crash
    return paragraph(report.crash_headline(crash), report.crash_advice(crash)) if crash else ""


def _advice(puzzle: Puzzle) -> Text:
    """The same for every output that cannot be judged. Whoever follows it gets a sure verdict."""
    return plural(
        "To be sure, run it for {n} disc only, call the pegs {pegs}, and print nothing but the "
        "moves, such as `A -> C`.",
        "To be sure, run it for {n} discs only, call the pegs {pegs}, and print nothing but the "
        "moves, such as `A -> C`.",
        puzzle.discs,
        pegs=and_list(puzzle.rules.pegs),
    )


def no_moves(puzzle: Puzzle, skipped: Skipped) -> UnreadableError:
    if broken := next((line for line in skipped.unexplained if line.title is None), None):
        problem = Problem(broken.problem, broken.line)
    elif skipped.stop:
        problem = skipped.stop
    elif skipped.are_drawings:
        problem = Problem(say("I found boards, but I could not read the moves."))
    elif skipped.first:
        opening = report.quote_line(skipped.first[0].text)
        problem = Problem(
            say("I could not read any move. The text starts with {text}.", text=opening)
        )
    elif skipped.crash:
        problem = Problem(say("I found no moves."))
    else:
        return UnreadableError(_EMPTY)
    return refusal(problem, puzzle, skipped)


def cut_short(stop: Problem, verdict: Verdict) -> Problem:
    """Not `Solved`, even if the moves so far are right, since more may follow."""
    right = plural(
        "The first {n} move is right, and finishes the puzzle.",
        "The first {n} moves are right, and finish the puzzle.",
        verdict.moves,
    )
    so_far = right if verdict.solved else report.progress(verdict)
    return stop._replace(text=paragraph(so_far, stop.text))


def unsure(judged: Judged, puzzle: Puzzle, skipped: Skipped) -> UnreadableError:
    """The help of a failed verdict, under an "if" that shows how the text was read."""
    verdict = judged.verdict
    first, mistake = verdict.first_move, verdict.first_mistake
    if len(judged.spans) > 1:
        premise = say("one run starts at line {line}, which means {move}")
    else:
        premise = say("this is one run and line {line} means {move}")
    found = _under_an_if(verdict, premise.given(line=first.line, move=route_text(*first.route)))
    text = lines(
        say("I cannot be sure how to read this output."),
        paragraph(found, report.progress(verdict) if skipped.crash else "", _early_end(skipped)),
        report.likely_bugs(verdict, say("In that case, the likely bug is this:")),
        report.CHECK_THE_SIZE if verdict.bug is Bug.SIZE else "",
        report.right_solutions(verdict),
        _advice(puzzle),
        say("Line {line} reads {text}.", line=first.line, text=report.quote_line(first.text)),
    )
    error = _error(Problem(text, mistake.line if mistake else None), skipped, verdict.moves)
    error.bug = verdict.bug
    return error


def _under_an_if(verdict: Verdict, premise: Text) -> Text:
    if verdict.bug is Bug.SIZE:
        return plural(
            "If {premise}, then it is a right solution for {n} disc, but not for {discs}.",
            "If {premise}, then it is a right solution for {n} discs, but not for {discs}.",
            verdict.causes[0].sizes[0],
            premise=premise,
            discs=verdict.puzzle.discs,
        )
    if mistake := verdict.first_mistake:
        return report.wrong_move(mistake, premise)
    return plural(
        "If {premise}, then the puzzle is unfinished after {n} move.",
        "If {premise}, then the puzzle is unfinished after {n} moves.",
        verdict.moves,
        premise=premise,
    )


def unclear_goal(goal: str, verdict: Verdict) -> UnreadableError:
    """Not `Solved`, even if the moves are right: that word means that a check passed."""
    pegs = and_list(name for _, name in verdict.names)
    unclear = say("I cannot tell which of {pegs} is peg {goal}.", pegs=pegs, goal=goal)
    right = say(
        "The moves are right, and take the tower from {start} to {end}.",
        start=verdict.start or "",
        end=verdict.end or "",
    )
    error = UnreadableError(
        paragraph(unclear, right if verdict.solved else report.outcome(verdict)),
        line=verdict.illegal and verdict.illegal.line,
    )
    error.moves, error.bug = verdict.moves, verdict.bug
    error.start, error.end = verdict.start, verdict.end
    return error
