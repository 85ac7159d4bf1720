"""Why a check gives no verdict, in words."""

from hanoi_core.checking.diagnosis import Bug
from hanoi_core.checking.report import crash_advice, crash_headline, outcome, quote_line
from hanoi_core.checking.verdict import Verdict
from hanoi_core.errors import UnreadableError
from hanoi_core.notation import route_text
from hanoi_core.phrases import Text, and_list, lines, paragraph, say
from hanoi_core.reading.lines import WHAT_TO_PRINT
from hanoi_core.reading.output import OutputMove
from hanoi_core.reading.skipped import Problem, Skipped
from hanoi_core.reading.typed import ADVICE

SOURCE_CODE = say(
    "This looks like the code of a program. Run the program, and check what it prints."
)
EMPTY = say("The output is empty. Check that the program calls its function, and prints each move.")
_NOT_UTF8 = say(
    "The file is not UTF-8, so I cannot read some of its letters. "
    "Save it as UTF-8, or call the pegs A, B and C."
)


def refusal(problem: Problem, skipped: Skipped, moves: int = 0) -> UnreadableError:
    """The error for a problem. The skipped lines may show a cause that matters more."""
    if crash := skipped.crash:
        error = UnreadableError(lines(crash_headline(crash), crash_advice(crash)), line=crash.line)
        error.bug = Bug.CRASH
    elif skipped.are_source_code:
        error = UnreadableError(SOURCE_CODE)
    elif skipped.has_undecodable_text:
        error = UnreadableError(lines(_NOT_UTF8, problem.text), line=problem.line)
    else:
        error = UnreadableError(problem.text, line=problem.line)
    error.moves = moves
    return error


def no_moves(skipped: Skipped) -> Problem:
    if broken := next((line for line in skipped.unexplained if line.title is None), None):
        return Problem(broken.problem, broken.line)
    if skipped.stop:
        return skipped.stop
    if not skipped.first:
        return Problem(EMPTY)
    if skipped.are_drawings:
        return Problem(paragraph(say("I found boards, but no moves."), ADVICE))
    nothing = say("I found no moves in {text}.", text=quote_line(skipped.first[0].text))
    return Problem(paragraph(nothing, ADVICE))


def maybe_backwards(move: OutputMove) -> Text:
    return say(
        "I cannot tell which way the moves go in {text}. If it means {backwards}, your solution is "
        "right. If it means {forwards}, your print has its two pegs the wrong way round. "
        "Print an arrow between the pegs, and check again.",
        text=quote_line(move.text),
        backwards=route_text(move.target, move.source),
        forwards=route_text(move.source, move.target),
    )


def two_readings(line: int, text: str) -> Text:
    unsure = say(
        "I cannot tell which moves are on line {line}, if any: {text}.",
        line=line,
        text=quote_line(text),
    )
    return paragraph(unsure, WHAT_TO_PRINT)


def unclear_goal(goal: str, without_goal: Verdict) -> UnreadableError:
    """Not `Solved`, even if the moves are right: that word means that a check passed."""
    verdict = without_goal
    pegs = and_list(name for _, name in verdict.names)
    unclear = say("I cannot tell which of {pegs} is peg {goal}.", pegs=pegs, goal=goal)
    right = say(
        "The moves are right, and take the tower from {start} to {end}.",
        start=verdict.start or "",
        end=verdict.end or "",
    )
    error = UnreadableError(
        paragraph(unclear, right if verdict.solved else outcome(verdict)),
        line=verdict.illegal and verdict.illegal.line,
    )
    error.moves, error.bug = verdict.moves, verdict.bug
    error.start, error.end = verdict.start, verdict.end
    return error
