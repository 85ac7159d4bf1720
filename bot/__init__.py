"""The Discord bot."""

import sys

# discord.py uses orjson if it can import it, and 0.4.0 installed it. orjson rejects half an emoji,
# which any user can send, and an event that cannot be parsed disconnects the bot.
sys.modules["orjson"] = None  # type: ignore[assignment]
