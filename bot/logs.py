"""What the bot writes about itself."""

import logging

import discord


def configure(level: int) -> None:
    """`level` applies to our own lines. Below WARNING, libraries log tokens and users' text."""
    logging.basicConfig(
        level=max(level, logging.WARNING), format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    logging.getLogger("bot").setLevel(level)
    # discord.py warns that there is no voice support and no guild cache. We use neither.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord.state").setLevel(logging.ERROR)
