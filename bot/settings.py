"""Settings, from the environment and then from the nearest `.env`."""

import os
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

import webencodings
from dotenv import dotenv_values, find_dotenv
from platformdirs import user_data_path
from sqlalchemy import URL, make_url


class SettingsError(Exception):
    """The bot cannot start as it is set up. The message says what to change."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: URL


def load() -> Settings:
    values = _read(find_dotenv(usecwd=True)) | os.environ
    if not (token := values.get("DISCORD_TOKEN")):
        raise SettingsError(
            "DISCORD_TOKEN is not set: get a token at https://discord.com/developers/applications "
            "(New Application, Bot, Reset Token) and put it in .env. "
            "`hanoi-bot demo` needs no token."
        )
    default = f"sqlite:///{user_data_path('hanoi-bot', appauthor=False) / 'hanoi.db'}"
    return Settings(token, make_url(values.get("DATABASE_URL") or default))


def _read(file: str) -> dict[str, str | None]:
    text, _ = webencodings.decode(Path(file).read_bytes() if file else b"", "utf-8")
    return dotenv_values(stream=StringIO(text), interpolate=False)
