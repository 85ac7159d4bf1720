"""Options that several commands share."""

from discord.app_commands import Range

MOST_DISCS = 64

TowerSize = Range[int, 1, 64]
GameSize = Range[int, 1, 12]
