"""The connection to Discord."""

import asyncio

import discord
from discord import app_commands

from bot.commands import BUTTONS, COMMANDS
from bot.router import Router
from bot.store.database import Database
from hanoi_core import search


class Client(discord.AutoShardedClient):
    def __init__(self, database: Database, shard_count: int | None = None) -> None:
        super().__init__(
            intents=discord.Intents.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shard_count,
        )
        self.router = Router(database, BUTTONS)
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(self.router.group(COMMANDS))

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(
            self.application_id or 0,
            permissions=discord.Permissions(
                view_channel=True,
                send_messages=True,
                send_messages_in_threads=True,
                attach_files=True,
            ),
        )

    async def setup_hook(self) -> None:
        await asyncio.to_thread(search.prepare)
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.dispatch(interaction)
