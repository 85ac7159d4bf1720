"""The ids of the buttons and dialogs of a game."""

from bot.chat.custom_ids import CustomId, RowId


class OnBoard(CustomId):
    """A button that acts on the position that it was shown with."""

    game: RowId
    revision: int


class Tap(OnBoard):
    source: str
    target: str


class Undo(OnBoard): ...


class AskForMoves(OnBoard):
    in_turns: int = 0


class TypedMoves(OnBoard): ...


class Hint(OnBoard): ...


class ReallyMove(OnBoard):
    """Its moves would not fit in an id, so they are read from its message."""


class OfGame(CustomId):
    game: RowId


class GiveUp(OfGame): ...


class ReallyGiveUp(OfGame): ...


class ReallyStop(OfGame): ...


class KeepPlaying(OfGame): ...


class Replay(OfGame): ...


class BestSolution(OfGame): ...


class PlayAgain(OfGame): ...


class ShareResult(OfGame): ...


class Review(OfGame): ...


class ReviewMistake(OfGame, name="ReviewSlip"):
    move: int
