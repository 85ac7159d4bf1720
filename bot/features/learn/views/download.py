"""A whole solution as a text file."""

from collections.abc import Iterable
from io import BytesIO

from bot.chat.markdown import bold, dotted, small
from bot.chat.messages import Message, TextFile
from bot.features.learn import ids
from bot.features.learn.limits import MOST_TO_CHECK
from hanoi_core import HanoiError, Puzzle, move_lines, plain_lines
from hanoi_core.notation import discs_text, moves_text
from hanoi_core.phrases import Language, Text, lines, say


def download_view(puzzle: Puzzle, most_bytes: int, language: Language) -> Message:
    """A file no larger than `most_bytes`. This is slow."""
    heading = lines(
        bold(dotted(discs_text(puzzle.discs), moves_text(puzzle.par))), _how_to_check(puzzle)
    )
    name = "hanoi-{}-{}.txt".format(*ids.pack(puzzle))
    if data := _encode_up_to(most_bytes, move_lines(puzzle.steps(), language)):
        return Message(heading, TextFile(name, data))
    if data := _encode_up_to(most_bytes, plain_lines(puzzle.steps())):
        note = small(say("Written as `A-->C`, to fit the upload limit."))
        return Message(heading, TextFile(name, data), note)
    raise HanoiError(
        say("That file is too large to send here. The `hanoi solve` program can write it.")
    )


def _how_to_check(puzzle: Puzzle) -> Text:
    """A note on how to check the file, if `/hanoi check` would refuse it."""
    if not puzzle.moves_a_tower:
        command = f"`hanoi check {puzzle.code} --rules {puzzle.rules.name}`"
        note = say("`/hanoi check` takes only towers. To check this file, run {command}.")
        return small(note.given(command=command))
    note = say(
        "`/hanoi check` takes up to {most} moves. The `hanoi check` program can check this file."
    )
    return small(note.given(most=MOST_TO_CHECK)) if puzzle.par > MOST_TO_CHECK else ""


def _encode_up_to(most_bytes: int, blocks: Iterable[str]) -> bytes | None:
    file = BytesIO()
    for block in blocks:
        file.write(block.encode())
        if file.tell() > most_bytes:
            return None
    return file.getvalue()
