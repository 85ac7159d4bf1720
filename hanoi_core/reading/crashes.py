"""What a language prints when a program crashes or does not compile.

Such a report quotes the program's code, which names pegs. So all of it is taken out of the output
before anything is read as a move.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from hanoi_core.reading.text import KEPT_WIDTH, NumberedLine

# Every first line of a report has one of these. Looking for them is quick.
_CLUE = re.compile(r"rror|xception|\.[a-z]{1,4}+[:\"(]|Traceback|thread '|arning|fault|SIG|dumped")

# These may follow a prompt, or moves, on the same line.
_TRACEBACK = re.compile(r"Traceback \(most recent call last\)|File \"[^\"]{1,200}+\", line \d")
_FATAL = re.compile(
    r"Exception in thread \"[^\"]{0,50}+\" (?P<java>.+)"
    r"|thread '[^']{0,50}+' (?:\(\d++\) )?(?:has overflowed its stack|(?P<panic>panicked at ).*)"
    r"|[Ee]rror: (?:can't find main|Could not find or load main|Main method not found).*"
    r"|[Ss]egmentation fault.*|SIGSEGV|Floating point exception|Bus error"
    r"|(?:Aborted \()?core dumped\)?|the monitored command dumped core"
)

_PLACE = r"\S{0,200}\.[a-z]{1,4}+(?::\d++){1,2}"  # towers.c:5:3
_NODE_HEADING = re.compile(r"\S{0,200}\.[cm]?js:\d++$")
_COMPILER_ERROR = re.compile(
    rf"{_PLACE}: (?:fatal |syntax )?error\b|error\[E\d++\]|collect2: error"
)
_COMPILER_REMARK = re.compile(rf"{_PLACE}: (?:warning|note)\b|\S{{1,200}}: In function ")
_RUBY_ERROR = re.compile(r"\.rb:\d++:in [`'][^']{0,200}+': (.+)")
_NAMED_ERROR = re.compile(r"(?:Uncaught )?[\w.$]{1,200}(?:Error|Exception)(?::|$| \[)")
_ANY_ERROR = re.compile(r"[\w.]{0,200}?[A-Z][a-z]\w*+(?::|$| \[)")  # KeyboardInterrupt
_ERROR_IN_A_LINE = re.compile(r"\b[A-Z]\w{0,50}(?:Error|Interrupt)(?::|$)")

_POINTER = re.compile(r"[\^~]++$")
_DETAIL = re.compile(
    r"at \S|from \S+:\d|\.\.\. ?\d|\d++: [\w<]\S*+(?: as \S++)?$|stack backtrace|Caused by"
    r"|--> |(?:\d++|\+\+\+)? *+\||[\^~]++$"  # quoted code
    r"|(?:= )?(?:note|help|warning|error|symbol|location):|\d++ (?:error|warning)s?\b"
    r"|For more information|fatal runtime error|Node\.js v|Did you mean"
)


class Crash(NamedTuple):
    line: int
    error: str
    is_from_compiler: bool = False


def without_reports(
    lines: Iterable[NumberedLine], on_crash: Callable[[Crash], None]
) -> Iterator[NumberedLine]:
    """The lines that the program itself printed. A compiler's warning is taken out as well.

    >>> report = ["A -> C", "Traceback (most recent call last):", "go(A, B)", "NameError: B"]
    >>> list(without_reports(enumerate(report, 1), on_crash=print))
    Crash(line=4, error='NameError: B', is_from_compiler=False)
    [(1, 'A -> C')]
    """
    is_inside, awaited, previous = False, None, ""
    for line, (_, following) in pairwise(chain(lines, [(0, "")])):
        number, text = line
        if not (is_inside or _CLUE.search(text)):
            yield line
        elif awaited:
            if awaited(previous, text) or not following:
                on_crash(Crash(number, text[:KEPT_WIDTH]))
                awaited = None
            previous = text
        elif report := _report_in(number, text, following):
            if printed := text[: report.start].strip():
                yield number, printed
            if report.crash:
                on_crash(report.crash)
            is_inside, awaited = True, report.awaited
        elif not (is_inside and (_DETAIL.match(text) or _POINTER.match(following))):
            is_inside = False
            yield line


class _Report(NamedTuple):
    """What the first line of a report tells."""

    crash: Crash | None = None
    start: int = 0
    awaited: Callable[[str, str], object] | None = None
    """Tells the later line that names the error, given the line before it and that line."""


def _report_in(number: int, text: str, following: str) -> _Report | None:
    def crash(error: str) -> Crash:
        return Crash(number, error[:KEPT_WIDTH])

    if match := _TRACEBACK.search(text):
        if error := _ERROR_IN_A_LINE.search(text, match.end()):  # a text box joined its lines
            return _Report(crash(text[error.start() :]), match.start())
        return _Report(None if following else crash(match[0]), match.start(), _names_an_error)
    if match := _FATAL.search(text):
        if match["panic"] and text.endswith(":") and following:
            return _Report(start=match.start(), awaited=lambda previous, text: True)
        return _Report(crash(match["java"] or match[0]), match.start())
    if _NODE_HEADING.match(text):
        return _Report(
            awaited=lambda previous, text: _POINTER.match(previous) or _NAMED_ERROR.match(text)
        )
    if match := _RUBY_ERROR.search(text):
        return _Report(crash(match[1]))
    points_at_code = following.startswith("--> ")
    if _COMPILER_ERROR.match(text) or (points_at_code and text.startswith("error")):
        return _Report(Crash(number, text[:KEPT_WIDTH], is_from_compiler=True))
    if _COMPILER_REMARK.match(text) or points_at_code:
        return _Report()
    # A program may print `Error: enter a number` itself, but not with the frames of a call stack.
    if _NAMED_ERROR.match(text) or (text.startswith("Error") and following.startswith("at ")):
        return _Report(crash(text))
    return None


def _names_an_error(previous: str, text: str) -> bool:
    return bool(_ANY_ERROR.match(text))
