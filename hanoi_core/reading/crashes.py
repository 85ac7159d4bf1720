"""What a language prints when a program crashes or does not compile.

Such an error message quotes the program's code, which names pegs. So all of it is taken out of the
output before anything is read as a move.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

from hanoi_core.reading.text import KEPT_WIDTH, NumberedLine

# Every first line of an error message has one of these. Looking for them is quick.
_CLUE = re.compile(
    r"rror|xception|\.[a-z]{1,4}+[:\"(]|Traceback|thread '|arning|fault|SIG|dumped|stopped"
)

_STOPPED = "The program was stopped."  # the manual's loop for marking a class adds this line
_OUT_OF_INPUT = re.compile(
    r"EOFError(?!: (?!EOF when))|NoSuchElementException.{0,50}(?:No line found|Scanner)"
)
_CTRL_C = re.compile(r"(?:Keyboard)?Interrupt\b")
_READS_INPUT = re.compile(r"\binput ?\(|sys\.stdin")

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

_PYTHON_FRAME = re.compile(r"File \"([^\"]{1,200}+)\", line (\d{1,9})")
_OTHER_FRAME = re.compile(r"(?<!\S)(\S{1,200}\.[a-z]{1,4}):(\d{1,9})")
_LIBRARY = re.compile(r"(?i)[/\\]lib[/\\]|^<frozen|^java\.|node:|node_modules|/rustc/")

_POINTER = re.compile(r"[\^~]++$")
_DETAIL = re.compile(
    r"at \S|from \S+:\d|\.\.\. ?\d|\d++: [\w<]\S*+(?: as \S++)?$|stack backtrace|Caused by"
    r"|--> |(?:\d++|\+\+\+)? *+\||[\^~]++$"  # quoted code
    r"|(?:= )?(?:note|help|warning|error|symbol|location):|\d++ (?:error|warning)s?\b"
    r"|For more information|fatal runtime error|Node\.js v|Did you mean"
)


class CrashKind(Enum):
    CRASHED = auto()
    NOT_COMPILED = auto()
    WAITING_FOR_INPUT = auto()
    STOPPED = auto()


class Crash(NamedTuple):
    line: int
    error: str
    kind: CrashKind = CrashKind.CRASHED
    program_line: int | None = None
    """Where it happened in the program's own code."""

    @property
    def is_a_fault(self) -> bool:
        """A program that was waiting, or that someone stopped, may be right."""
        return self.kind in (CrashKind.CRASHED, CrashKind.NOT_COMPILED)


def without_error_messages(
    lines: Iterable[NumberedLine], on_crash: Callable[[Crash], None]
) -> Iterator[NumberedLine]:
    """The lines that the program itself printed. A compiler's warning is taken out as well.

    A crash is told again after each later line of its message, which may say where it happened.

    >>> crashes, error = [], ['File "go.py", line 7, in go', "go(A, B)", "NameError: B"]
    >>> list(without_error_messages(enumerate(["A -> C", *error], 1), crashes.append))
    [(1, 'A -> C')]
    >>> crashes[-1].error, crashes[-1].program_line
    ('NameError: B', 7)
    """
    is_inside, awaited, previous, code = False, None, "", ""
    crash = place = None
    for line, (_, following) in pairwise(chain(lines, [(0, "")])):
        number, text = line
        if not (is_inside or _CLUE.search(text)):
            yield line
            continue
        if awaited:
            if awaited(previous, text):
                crash, awaited = _crash(number, following, text, code), None
            elif not following:
                crash = Crash(number, "")  # the message was cut before it named the error
            previous, code = text, code if _POINTER.match(text) else text
        elif opening := _opening_in(number, text, following):
            if printed := text[: opening.start].removesuffix("^C").strip():  # the terminal's
                yield number, printed
            is_inside, awaited, crash, place = True, opening.awaited, opening.crash, None
        elif not (is_inside and (_DETAIL.match(text) or _POINTER.match(following))):
            is_inside = False
            yield line
            continue
        place = _innermost_line(text, place)
        if crash:
            on_crash(crash._replace(program_line=place))


def _innermost_line(text: str, so_far: int | None) -> int | None:
    """Python lists the innermost call last, and other languages first."""
    for file, line in _PYTHON_FRAME.findall(text):
        so_far = so_far if _LIBRARY.search(file) else int(line)
    frames = _OTHER_FRAME.findall(text[:KEPT_WIDTH])
    return so_far or next((int(line) for file, line in frames if not _LIBRARY.search(file)), None)


def _crash(number: int, following: str, error: str, code: str = "") -> Crash:
    """`code` is the last line of the program that a traceback quotes."""
    if _CTRL_C.match(error):
        kind = CrashKind.WAITING_FOR_INPUT if _READS_INPUT.search(code) else CrashKind.STOPPED
    elif _OUT_OF_INPUT.search(error + following):
        kind = CrashKind.WAITING_FOR_INPUT
    else:
        kind = CrashKind.CRASHED
    return Crash(number, error[:KEPT_WIDTH], kind)


class _Opening(NamedTuple):
    """What the first line of an error message tells."""

    crash: Crash | None = None
    start: int = 0
    awaited: Callable[[str, str], object] | None = None
    """Tells the later line that names the error, given the line before it and that line."""


def _opening_in(number: int, text: str, following: str) -> _Opening | None:
    crash = partial(_crash, number, following)
    if text == _STOPPED:
        return _Opening(Crash(number, "", CrashKind.STOPPED))
    if match := _TRACEBACK.search(text):
        if error := _ERROR_IN_A_LINE.search(text, match.end()):  # a text box joined its lines
            code = text[: error.start()].rpartition('File "')[2]
            return _Opening(crash(text[error.start() :], code), match.start())
        return _Opening(None if following else crash(""), match.start(), _names_an_error)
    if match := _FATAL.search(text):
        if match["panic"] and text.endswith(":") and following:
            return _Opening(start=match.start(), awaited=lambda previous, text: True)
        return _Opening(crash(match["java"] or match[0]), match.start())
    if _NODE_HEADING.match(text):
        return _Opening(
            awaited=lambda previous, text: _POINTER.match(previous) or _NAMED_ERROR.match(text)
        )
    if match := _RUBY_ERROR.search(text):
        return _Opening(crash(match[1]))
    points_at_code = following.startswith("--> ")
    if _COMPILER_ERROR.match(text) or (points_at_code and text.startswith("error")):
        return _Opening(Crash(number, text[:KEPT_WIDTH], CrashKind.NOT_COMPILED))
    if _COMPILER_REMARK.match(text) or points_at_code:
        return _Opening()
    # A program may print `ValueError: enter a number` itself, but not with a stack's frames.
    is_error = _NAMED_ERROR.match(text) or text.startswith("Error")
    has_a_frame = " at " in text and _OTHER_FRAME.search(text[:KEPT_WIDTH])  # in a joined line
    if is_error and (following.startswith("at ") or has_a_frame or text.startswith("Uncaught ")):
        return _Opening(crash(text))
    return None


def _names_an_error(previous: str, text: str) -> bool:
    return bool(_ANY_ERROR.match(text))
