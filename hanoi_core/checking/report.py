"""A verdict in words. What a student needs first comes first."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from hanoi_core.board import no_such_peg
from hanoi_core.checking.diagnosis import Bug, Cause, Program
from hanoi_core.errors import quote
from hanoi_core.notation import board_line, route_text
from hanoi_core.phrases import Text, and_list, lines, paragraph, plural, say
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.output import OutputMove
from hanoi_core.reading.skipped import SkippedLines
from hanoi_core.reading.typed import ADVICE
from hanoi_core.rules import Route
from hanoi_core.solving.four_pegs import has_known_distance

if TYPE_CHECKING:
    from hanoi_core.checking.verdict import Mistake, Verdict

BETWEEN_MOVES = say("It is between moves, but it is not a move.")
SOURCE_CODE = say(
    "This looks like the code of a program. Run the program, and check what it prints."
)

_STACK_OVERFLOW = re.compile("(?i)recursion ?error|stack ?overflow|call stack")


class Report(NamedTuple):
    """The parts of a verdict, from top to bottom."""

    outcome: Text
    causes: Text
    location: Text
    """The first move that went wrong, or else where the moves stopped, with the board."""
    small_print: list[Text]
    """How the text was read, so that a misreading is easy to spot."""


def report(verdict: "Verdict") -> Report:
    return Report(
        outcome(verdict), lines(*_causes(verdict)), lines(*_location(verdict)), [*_notes(verdict)]
    )


def outcome(verdict: "Verdict") -> Text:
    """The result of the check, in one line."""
    if illegal := verdict.illegal:
        where = say("Illegal at move {k} (line {line}).", k=illegal.move, line=illegal.line)
        return paragraph(where, reason(illegal), _remark(verdict))
    if verdict.solved:
        return paragraph(_solved(verdict), _remark(verdict))
    unfinished = plural(
        "Legal but unfinished after {n} move.",
        "Legal but unfinished after {n} moves.",
        verdict.moves,
    )
    return paragraph(unfinished, _remark(verdict))


def reason(mistake: "Mistake") -> Text:
    """Why a move was illegal, or what a wasted one should have been."""
    if mistake.is_legal:
        return _should_have_been(mistake)
    names, move = dict(mistake.names), mistake.written
    if mistake.stray_peg:
        return no_such_peg(mistake.stray_peg, names.values())
    return mistake.board.why_illegal(*mistake.route, names=names) or say(
        "The top of {a} is disc {top}, not disc {disc}.",
        a=move.source,
        top=mistake.top_disc or 0,
        disc=move.disc or "",
    )


def no_moves(skipped: SkippedLines) -> Text:
    if skipped.are_drawings:
        nothing = say("I found boards, but no moves.")
    elif skipped.first:
        nothing = say("I found no moves in {text}.", text=_quote_line(skipped.first[0].text))
    else:
        nothing = say("I found no moves.")
    return paragraph(nothing, ADVICE)


def not_utf8(problem: Text) -> Text:
    why = say(
        "The file is not UTF-8, so I cannot read some of its letters. "
        "Save it as UTF-8, or call the pegs A, B and C."
    )
    return lines(why, problem)


def crash_without_solution(error: str) -> Text:
    return paragraph(say("I found no solution."), _crash(error))


def maybe_backwards(first: OutputMove) -> Text:
    return say(
        "I cannot tell which way the moves go in {text}. If it means {backwards}, your solution is "
        "right. If it means {forwards}, your print has its two pegs the wrong way round. "
        "Print an arrow between the pegs, and check again.",
        text=_quote_line(first.text),
        backwards=route_text(first.target, first.source),
        forwards=route_text(first.source, first.target),
    )


def unclear_goal(goal: str, verdict: "Verdict") -> Text:
    """Not `Solved`, even if the moves are right: that word means that a check passed."""
    pegs = and_list(name for _, name in verdict.names)
    unclear = say("I cannot tell which of {pegs} is peg {goal}.", pegs=pegs, goal=goal)
    right = say(
        "The moves are right, and take the tower from {start} to {end}.",
        start=verdict.start or "",
        end=verdict.end or "",
    )
    return paragraph(unclear, right if verdict.solved else outcome(verdict))


def _solved(verdict: "Verdict") -> Text:
    moves, par = verdict.moves, verdict.par
    if par is None:
        return plural("Solved in {n} move.", "Solved in {n} moves.", moves)
    extra = {"extra": moves - par, "par": par}
    if not (verdict.start and verdict.end):
        if moves > par:
            return plural(
                "Solved in {n} move: {extra} extra, as par is {par}.",
                "Solved in {n} moves: {extra} extra, as par is {par}.",
                moves,
                **extra,
            )
        return plural(
            "Solved in {n} move, the fewest possible.",
            "Solved in {n} moves, the fewest possible.",
            moves,
        )
    pegs = {"start": verdict.start, "end": verdict.end}
    if moves > par:
        return plural(
            "Solved in {n} move, from {start} to {end}: {extra} extra, as par is {par}.",
            "Solved in {n} moves, from {start} to {end}: {extra} extra, as par is {par}.",
            moves,
            **pegs,
            **extra,
        )
    return plural(
        "Solved in {n} move, the fewest possible, from {start} to {end}.",
        "Solved in {n} moves, the fewest possible, from {start} to {end}.",
        moves,
        **pegs,
    )


def _remark(verdict: "Verdict") -> Text:
    """What the outcome alone would hide: that the moves did move the whole tower."""
    goal = verdict.puzzle.goal
    if (k := verdict.complete_after) and k < verdict.moves + bool(verdict.illegal):
        return say("The tower was complete after move {k}, but more moves follow.", k=k)
    if verdict.end and goal.is_tower and not (verdict.solved or verdict.illegal):
        return say(
            "The tower ended on the wrong peg, {here} instead of {goal}.",
            here=verdict.end,
            goal=dict(verdict.names)[goal.position[0]],
        )
    return ""


def _causes(verdict: "Verdict") -> Iterator[Text]:
    for index, cause in enumerate(verdict.causes):
        if cause.program:
            likely, also = say("Likely bug:"), say("Less likely:")
            yield paragraph(also if index else likely, _bug(cause, cause.program))
        elif cause.bug is Bug.SIZE:
            yield _size(cause.sizes)
        else:
            yield _crash(cause.error)
    if verdict.only_disc_numbers_are_wrong:
        yield say("Every move has the right pegs. Only the numbers of the discs are wrong.")
    if verdict.other_rules:
        yield say(
            "These moves are a shortest solution under `rules: {rules}`.",
            rules=verdict.other_rules.name,
        )
    if sizes := verdict.right_solutions:
        found = plural(
            "I found {n} right solution in this output. Discs: {sizes}.",
            "I found {n} right solutions in this output. Discs: {sizes}.",
            len(sizes),
            sizes=_sizes(sizes),
        )
        wrong = say("The one that starts on line {line} is wrong.", line=verdict.first_move.line)
        yield paragraph(found, "" if verdict.solved else wrong)


def _bug(cause: Cause, program: Program) -> Text:
    first = say("It should move the smaller discs from the source to the spare peg.")
    second = say("It should move the smaller discs from the spare peg to the target.")
    match cause.bug:
        case Bug.FIRST_CALL if program.first:
            return paragraph(
                say("The first recursive call has its pegs in the wrong order."), first
            )
        case Bug.FIRST_CALL:
            return paragraph(say("The first recursive call is missing."), first)
        case Bug.SECOND_CALL if program.second:
            wrong = say("The second recursive call has its pegs in the wrong order.")
            return paragraph(wrong, second)
        case Bug.SECOND_CALL:
            return paragraph(say("The second recursive call is missing."), second)
        case Bug.BOTH_CALLS:
            return say(
                "Both recursive calls have their pegs in the wrong order. The first should go from "
                "the source to the spare peg, and the second from the spare peg to the target."
            )
        case Bug.PRINTED_PEGS:
            return say("A print names the wrong pegs. It should name the source, then the target.")
        case Bug.MOVE_ORDER:
            return say("The print is in the wrong place. Put it between the two recursive calls.")
        case _ if program.base_case_returns:
            return say(
                "The base case always prints the same pegs. "
                "It should print the source and the target of its own call."
            )
        case _:
            return say("The base case does not stop the call. Add `return` after its print.")


def _size(sizes: tuple[int, ...]) -> Text:
    if len(sizes) > 1:
        return say(
            "These are right solutions, but for other numbers of discs: {sizes}.",
            sizes=_sizes(sizes),
        )
    return plural(
        "This is a right solution for {n} disc. Check the number given, and the base case.",
        "This is a right solution for {n} discs. Check the number given, and the base case.",
        sizes[0],
    )


def _sizes(sizes: tuple[int, ...]) -> Text:
    return and_list(map(str, sizes))


def _crash(error: str) -> Text:
    crashed = say("The program crashed: {error}.", error=_quote_line(error, 150))
    endless = say(
        "Its recursion never ends. It needs a base case, and each call must be for one disc fewer."
    )
    return paragraph(crashed, endless if _STACK_OVERFLOW.search(error) else "")


def _location(verdict: "Verdict") -> Iterator[Text]:
    names = dict(verdict.names)
    if mistake := verdict.first_mistake:
        first = say(
            "The first wrong move is move {k} (line {line}): {route}.",
            k=mistake.move,
            line=mistake.line,
            route=route_text(mistake.written.source, mistake.written.target),
        )
        yield paragraph(first, _should_have_been(mistake))
        yield say("The board before it:")
        yield board_line(mistake.board, names)
    elif not verdict.solved:
        if has_known_distance(verdict.board):
            left = Puzzle(verdict.board, verdict.puzzle.goal).par
            yield plural("{n} move remains.", "{n} moves remain.", left)
        yield board_line(verdict.board, names)


def _should_have_been(mistake: "Mistake") -> Text:
    if not mistake.best:
        return say("The puzzle was already finished.") if has_known_distance(mistake.board) else ""
    if mistake.best == mistake.route:  # only the disc's number is wrong
        return ""
    return say("It should have been {route}.", route=_named(mistake.best, dict(mistake.names)))


def _notes(verdict: "Verdict") -> Iterator[Text]:
    if verdict.wrong_count:
        line, count = verdict.wrong_count
        yield say(
            "Line {line} gives a count of {count}, but I counted {moves}.",
            line=line,
            count=count,
            moves=verdict.moves,
        )
    first, mistake = verdict.first_move, verdict.first_mistake
    if mistake and mistake.line != first.line:
        text = _quote_line(mistake.written.text)
        yield say("Line {line} reads {text}.", line=mistake.line, text=text)
    yield say(
        "I read the first move as {route}, from line {line}: {text}.",
        route=route_text(first.source, first.target),
        line=first.line,
        text=_quote_line(first.text),
    )
    if verdict.passed_over:
        line, text = verdict.passed_over[0]
        yield plural(
            "I skipped {n} line, starting at line {line}: {text}.",
            "I skipped {n} lines, starting at line {line}: {text}.",
            verdict.skipped_count,
            line=line,
            text=_quote_line(text),
        )


def _named(route: Route, names: dict[str, str]) -> str:
    return route_text(*(names[peg] for peg in route))


def _quote_line(text: str, width: int = 80) -> str:
    """Programs print "Solved!" whatever they did. From us, that word means that a check passed."""
    return quote(text.replace("Solved", "solved"), width)
