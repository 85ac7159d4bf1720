"""A person in one place. Each action returns its Exchange at once, without waiting."""

from dataclasses import dataclass

from discord import Permissions

from tests.loopback.server import APP, Discord, snowflake, user_json

CHANNEL_TYPES = {
    "server": 0,
    "voice": 2,
    "thread": 11,
    "private thread": 12,
    "dm": 1,
    "group dm": 3,
    "unknown": 99,
}
OPTION_TYPES = {str: 3, int: 4, bool: 5}
USUAL = Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


@dataclass
class User:
    discord: Discord
    id: int
    channel: int = 100
    place: str = "server"
    shard: int = 0
    locale: str = "en-US"
    server_locale: str = "en-US"
    permissions: Permissions = USUAL
    bot_permissions: Permissions = USUAL
    bot_is_member: bool = True
    name: str | None = None

    @property
    def server(self):
        return (1000 + self.shard) << 22

    async def command(self, name, files=(), **options):
        values = [
            {"name": k, "type": OPTION_TYPES[type(v)], "value": v} for k, v in options.items()
        ]
        values += [{"name": "file", "type": 11, "value": id_} for id_ in files]
        subcommand = {"name": name, "type": 1, "options": values}
        data = {"id": "1", "name": "hanoi", "type": 1, "options": [subcommand]}
        return await self._send(2, data | {"resolved": {"attachments": dict(files)}})

    async def attach(self, name, size, data, **options):
        """A command with a file, whose download waits for the future `data`."""
        id_ = snowflake()
        self.discord.files[id_], url = data, f"http://127.0.0.1:{self.discord.port}/files/{id_}"
        file = {"id": id_, "filename": "a.txt", "size": size, "url": url, "proxy_url": url}
        return await self.command(name, {id_: file}, **options)

    async def click(self, message, label):
        """On this version of the message, outdated or not. Any other label is sent as an id."""
        custom_id = message.buttons.get(label, label)
        return await self._send(3, {"component_type": 2, "custom_id": custom_id}, message=message)

    async def submit(self, opener, text):
        field = {"type": 18, "component": {"type": 4, "custom_id": "text", "value": text}}
        data = {"custom_id": opener.dialog["custom_id"], "components": [field]}
        source = {"message": opener.payload["message"]} if "message" in opener.payload else {}
        return await self._send(5, data, **source)

    async def run(self, name, **options):
        """A command, and its answer."""
        return await (await self.command(name, **options)).message()

    async def press(self, message, label):
        """A click, and its answer."""
        return await (await self.click(message, label)).message()

    async def _send(self, kind, data, **extra):
        id_, user = snowflake(), user_json(self.id) | {"global_name": self.name}
        channel = {"id": str(self.channel), "type": CHANNEL_TYPES[self.place], "name": "general"}
        payload = {"id": id_, "token": f"secret-{id_}", "type": kind, "data": data, "version": 1}
        payload |= {"application_id": APP, "channel": channel}
        payload["app_permissions"] = str(self.bot_permissions.value)
        payload |= {"attachment_size_limit": 10 << 20, "locale": self.locale, **extra}
        payload["context"] = {"dm": 1, "group dm": 2}.get(self.place, 0)
        if self.place not in ("dm", "group dm"):
            member = {
                "user": user,
                "roles": [],
                "flags": 0,
                "permissions": str(self.permissions.value),
            }
            # Where the bot is no member it is user 1's app, whoever presses its buttons.
            owners = {"0": str(self.server)} if self.bot_is_member else {"1": "1"}
            payload |= {
                "guild_id": str(self.server),
                "member": member,
                "authorizing_integration_owners": owners,
                "guild_locale": self.server_locale,
            }
            channel["position"] = 0
        else:
            payload["user"] = user
            channel |= {"recipients": [user], "owner_id": user["id"]}
        if self.place == "voice":
            channel |= {"bitrate": 64_000, "user_limit": 0}
        if self.place.endswith("thread"):
            archive = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": None}
            channel |= {"parent_id": "1", "owner_id": user["id"], "thread_metadata": archive}
            channel |= {"message_count": 0, "member_count": 1}
        return await self.discord.dispatch(payload)
