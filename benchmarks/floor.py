"""The floor: a discord.py bot that answers with a ready-made board, and does nothing else.

The command's name, `text` or `picture`, chooses the board. It is what the bot sends after a move.
"""

import os
from datetime import UTC, datetime
from io import BytesIO
from typing import NamedTuple

import discord
from discord import ui

from bot.chat.messages import Picture
from bot.features.play.views.board import board_view
from bot.model.actor import Actor
from bot.model.game import Game, Mode
from hanoi_core import Puzzle
from hanoi_core.phrases import ENGLISH


class Answer(NamedTuple):
    view: ui.LayoutView
    pictures: list[Picture]

    def files(self) -> list[discord.File]:
        return [discord.File(BytesIO(picture.data), picture.name) for picture in self.pictures]


class Floor(discord.AutoShardedClient):
    async def setup_hook(self) -> None:
        self.answers = {"text": _board(1, as_picture=False), "picture": _board(2, as_picture=True)}
        for answer in list(self.answers.values()):
            buttons = (item for item in answer.view.walk_children() if isinstance(item, ui.Button))
            self.answers |= {button.custom_id: answer for button in buttons}

    async def on_shard_connect(self, shard: int) -> None:
        print(f"Shard {shard} is connected", flush=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        answer = self.answers[interaction.custom_id or interaction.data["options"][0]["name"]]
        if interaction.message:
            await interaction.response.edit_message(view=answer.view, attachments=answer.files())
        else:
            await interaction.response.send_message(view=answer.view, files=answer.files())


def _board(game_id: int, *, as_picture: bool) -> Answer:
    actor, puzzle = Actor(1, 1, datetime.now(UTC), name="user1"), Puzzle.tower(8)
    game = Game.begin(game_id, actor, puzzle, Mode.TOGETHER).play(actor, [*puzzle.solution()][:100])
    message = board_view(game, actor.names, as_picture=as_picture)
    view, _ = message.render(ENGLISH)
    return Answer(view, [part for part in message.parts if isinstance(part, Picture)])


if __name__ == "__main__":
    Floor(intents=discord.Intents.none()).run(os.environ["DISCORD_TOKEN"], log_handler=None)
