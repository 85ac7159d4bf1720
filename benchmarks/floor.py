"""The floor: a discord.py bot that answers with a fixed message, and does nothing else."""

import os
from io import BytesIO

import discord
from discord import ui

from bot.drawing import picture
from hanoi_core import board_after


class Floor(discord.AutoShardedClient):
    async def setup_hook(self) -> None:
        self.png = picture.draw(board_after(8, 100), ("A", "B"))
        self.views = {style: _view(style) for style in ("text", "picture")}

    async def on_shard_connect(self, shard: int) -> None:
        print(f"Shard {shard} is connected", flush=True)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """The command's name, and then the button's id, says whether to attach the PNG."""
        style = interaction.custom_id or interaction.data["options"][0]["name"]
        files = [discord.File(BytesIO(self.png), "board.png")] if style == "picture" else []
        if interaction.message:
            await interaction.response.edit_message(view=self.views[style], attachments=files)
        else:
            await interaction.response.send_message(view=self.views[style], files=files)


def _view(style: str) -> ui.LayoutView:
    view = ui.LayoutView().add_item(ui.TextDisplay("A fixed message"))
    if style == "picture":
        view.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png")))
    view.add_item(ui.ActionRow(ui.Button(label="Next", custom_id=style))).stop()
    return view


if __name__ == "__main__":
    shards = {
        "shard_count": int(os.environ["SHARD_COUNT"]),
        "shard_ids": [int(os.environ["SHARD_IDS"])],
    }
    Floor(intents=discord.Intents.none(), **shards).run(
        os.environ["DISCORD_TOKEN"], log_handler=None
    )
