"""A verdict in words. What a student needs first comes first."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hanoi_core.checking.diagnosis import SWAPPED_CALLS, UNFILLED_NAME, Bug, Cause, Program
from hanoi_core.checking.findings import Findings
from hanoi_core.checking.mistakes import Mistake, named_route, reason, should_have_been
from hanoi_core.errors import quote
from hanoi_core.notation import board_line, route_text
from hanoi_core.phrases import Field, Text, and_list, lines, paragraph, plural, say
from hanoi_core.puzzle import Puzzle
from hanoi_core.reading.crashes import Crash, CrashKind
from hanoi_core.solving.four_pegs import has_known_distance

_ENDLESS_RECURSION = re.compile(
    "(?i)recursion ?error|stack ?overflow|call stack|stack level|its stack"
)
_MAYBE_ENDLESS_RECURSION = re.compile(
    "(?i)segmentation fault|SIGSEGV|dumped|subtract with overflow"
)

_ILLEGAL_LATER = say("That move is legal, but not on the shortest way. A later move is illegal.")
CHECK_THE_SIZE = say("Check the number given, and the base case.")
_UNFINISHED = say("The moves are legal, but they do not finish the puzzle.")


class Report(NamedTuple):
    """The parts of a verdict, from top to bottom."""

    outcome: Text
    causes: Text
    location: Text
    """The board before the first move that went wrong, or else where the moves stopped."""
    small_print: list[Text]
    """How the text was read, so that a misreading is easy to spot."""


def report_on(found: Findings) -> Report:
    return Report(
        outcome(found), lines(*_causes(found)), lines(*_location(found)), [*_notes(found)]
    )


def outcome(found: Findings) -> Text:
    """The result of the check, in one line."""
    crash = crash_headline(found.crash) if found.crash else ""
    return crash if found.bug is Bug.CRASH else paragraph(_outcome_of_moves(found), crash)


def _outcome_of_moves(found: Findings) -> Text:
    if found.solved:
        return paragraph(_solved(found), _remark(found))
    if found.bug is Bug.SIZE:
        return _size(found.causes[0].sizes, found.puzzle.discs)
    if mistake := found.first_mistake:
        return paragraph(wrong_move(mistake), _remark(found))
    unfinished = plural(
        "Legal but unfinished after {n} move.",
        "Legal but unfinished after {n} moves.",
        found.moves,
    )
    return paragraph(unfinished, _remark(found))


def crash_headline(crash: Crash) -> Text:
    error = quote_line(crash.error, 150)
    if crash.kind is CrashKind.STOPPED:
        return say("The program was stopped before it ended.")
    if crash.kind is CrashKind.WAITING_FOR_INPUT:
        return say("The program was waiting for input when it ended.")
    if crash.kind is CrashKind.NOT_COMPILED:
        return say("The program did not compile: {error}", error=error)
    if not crash.error:
        return say("The program crashed, but the text ends before the error is named.")
    return say("The program crashed: {error}", error=error)


def crash_advice(crash: Crash) -> Text:
    fix, line = say("Fix that, and check again."), crash.program_line
    where = say("See line {line} of the program.", line=str(line)) if line else ""
    match crash.kind:
        case CrashKind.WAITING_FOR_INPUT:
            return say("If it had more moves to print, answer its questions and check again.")
        case CrashKind.STOPPED:
            return say("It may have a loop that never ends, or a long wait.")
        case CrashKind.CRASHED if _ENDLESS_RECURSION.search(crash.error):
            needs = say("It needs a base case that returns. Each call must be for one disc fewer.")
            return paragraph(needs, fix)  # the stack may run out on any line
        case CrashKind.CRASHED if _MAYBE_ENDLESS_RECURSION.search(crash.error):
            cause = say("One likely cause is a recursion that never reaches its base case.")
            return paragraph(cause, where)
    return paragraph(where, fix)


def wrong_move(mistake: Mistake, premise: Text = "") -> Text:
    """An unsure verdict says it under an "if"."""
    wrong = say("Move {k} (line {line}) is wrong: {route}.")
    with_best = say("Move {k} (line {line}) is wrong: {route} should be {best}.")
    route = route_text(*mistake.written.route)
    fields: dict[str, Field] = {"k": mistake.move, "line": mistake.line, "route": route}
    if premise:
        fields["premise"] = premise
        wrong = say("If {premise}, then move {k} (line {line}) is wrong: {route}.")
        with_best = say(
            "If {premise}, then move {k} (line {line}) is wrong: {route} should be {best}."
        )
    if mistake.best and mistake.best != mistake.route:
        return with_best.given(**fields, best=named_route(mistake.best, dict(mistake.names)))
    return paragraph(wrong.given(**fields), should_have_been(mistake) or reason(mistake))


def _solved(found: Findings) -> Text:
    moves, par = found.moves, found.par
    if par is None:
        return plural("Solved in {n} move.", "Solved in {n} moves.", moves)
    extra = {"extra": moves - par, "par": par}
    if not (found.start and found.end):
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
    pegs = {"start": found.start, "end": found.end}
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


def _remark(found: Findings) -> Text:
    """What the outcome alone would hide: that the moves did move the whole tower."""
    goal = found.puzzle.goal
    mistake, k = found.first_mistake, found.complete_after
    if k and mistake and mistake.move <= k < found.moves + bool(found.illegal):
        return say("The tower was complete, but more moves follow.")
    if found.end and goal.is_tower and not (found.solved or found.illegal):
        return say(
            "The tower ended on the wrong peg, {here} instead of {goal}.",
            here=found.end,
            goal=dict(found.names)[goal.position[0]],
        )
    return ""


def _causes(found: Findings) -> Iterator[Text]:
    crash = found.crash
    if crash and (crash.is_a_fault or not (found.solved or found.first_mistake)):
        yield paragraph(progress(found), crash_advice(crash))
    if found.bug is Bug.SIZE and len(found.causes[0].sizes) == 1:
        yield CHECK_THE_SIZE
    yield likely_bugs(found, say("Likely bug:"))
    if found.only_disc_numbers_are_wrong:
        yield say("Every move has the right pegs. Only the numbers of the discs are wrong.")
    if found.other_rules:
        yield say(
            "These moves are a shortest solution under `rules: {rules}`.",
            rules=found.other_rules.name,
        )
    if found.right_solutions:
        wrong = say("The one that starts on line {line} is wrong.", line=found.first_move.line)
        may_be_right = found.solved or (crash and progress(found))
        yield paragraph(right_solutions(found), "" if may_be_right else wrong)


def right_solutions(found: Findings) -> Text:
    if not (sizes := found.right_solutions):
        return ""
    return plural(
        "I found {n} right solution in this output. Discs: {sizes}.",
        "I found {n} right solutions in this output. Discs: {sizes}.",
        len(sizes),
        sizes=_sizes(sizes),
    )


def progress(found: Findings) -> Text:
    """For a program that did not get to its end, through no fault that is known."""
    return say("Every move so far is right.") if found.is_right_so_far and not found.causes else ""


def likely_bugs(found: Findings, opening: Text) -> Text:
    bugs = [_bug_text(cause, cause.program, found) for cause in found.causes if cause.program]
    return lines(*map(paragraph, [opening, say("Less likely:")], bugs))


def _bug_text(cause: Cause, program: Program, found: Findings) -> Text:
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
        case Bug.BOTH_CALLS if program == SWAPPED_CALLS:
            return say(
                "The two recursive calls are swapped. The one from the source to the spare peg "
                "should come first."
            )
        case Bug.BOTH_CALLS:
            return say(
                "Both recursive calls have their pegs in the wrong order. The first should go from "
                "the source to the spare peg, and the second from the spare peg to the target."
            )
        case Bug.PRINTED_PEGS if program.print_has_fixed_pegs:
            fixed = say(
                "The print always names the same pegs. "
                "It should name the source and the target of its own call."
            )
            unfilled = say("In Python, put an `f` before a text that has names in curly brackets.")
            return paragraph(fixed, unfilled if UNFILLED_NAME.search(found.first_move.text) else "")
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


def _size(sizes: tuple[int, ...], discs: int) -> Text:
    if len(sizes) > 1:
        return say(
            "These are right solutions, but for other numbers of discs: {sizes}.",
            sizes=_sizes(sizes),
        )
    return plural(
        "This is a right solution for {n} disc, but not for {discs}.",
        "This is a right solution for {n} discs, but not for {discs}.",
        sizes[0],
        discs=discs,
    )


def _sizes(sizes: tuple[int, ...]) -> Text:
    return and_list(map(str, dict.fromkeys(sizes)))


def _location(found: Findings) -> Iterator[Text]:
    names = dict(found.names)
    if not found.shows_a_board:
        return
    if mistake := found.first_mistake:
        if found.solved or found.bug is Bug.CRASH:  # so the outcome has not named it
            yield wrong_move(mistake)
        if not mistake.is_legal and mistake.best and mistake.best != mistake.route:
            yield reason(mistake)
        elif mistake.is_legal and not (found.solved or found.end or found.causes):
            yield _ILLEGAL_LATER if found.illegal else _UNFINISHED
        yield say("The board before move {k}:", k=mistake.move)
        yield board_line(mistake.board, names)
    else:
        if has_known_distance(found.board):
            left = Puzzle(found.board, found.puzzle.goal).par
            yield plural("{n} move remains.", "{n} moves remain.", left)
        yield board_line(found.board, names)


def _notes(found: Findings) -> Iterator[Text]:
    first, mistake = found.first_move, found.first_mistake
    if mistake and found.shows_a_board and (found.is_obvious or mistake.line != first.line):
        text = quote_line(mistake.written.text)
        yield say("Line {line} reads {text}.", line=mistake.line, text=text)
    if not (found.solved or found.causes):
        yield plural(
            "I read this as one run for {n} disc, from line {line}. If it is several runs, check "
            "each by itself.",
            "I read this as one run for {n} discs, from line {line}. If it is several runs, check "
            "each by itself.",
            found.puzzle.discs,
            line=first.line,
        )
    if not found.is_obvious:
        yield say(
            "I read the first move as {route}, from line {line}: {text}.",
            route=route_text(first.source, first.target),
            line=first.line,
            text=quote_line(first.text),
        )
    if found.passed_over:
        line, text = found.passed_over[0]
        yield plural(
            "I skipped {n} line, starting at line {line}: {text}.",
            "I skipped {n} lines, starting at line {line}: {text}.",
            found.skipped_count,
            line=line,
            text=quote_line(text),
        )


def quote_line(text: str, width: int = 80) -> str:
    """Programs print "Solved!" whatever they did. From us, that word means that a check passed."""
    return quote(text.replace("Solved", "solved"), width)
