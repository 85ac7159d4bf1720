"""The gateway, and the few REST routes that the bot uses."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from itertools import count

from aiohttp import web
from discord.utils import time_snowflake, utcnow

TOKEN = "loopback.not-a-real.token"
APP = "1400000000000000001"
# Discord's deadline is not enforced, or a busy machine would fail tests. `faults` takes 10062.
PATIENCE_SECONDS = 120  # only a test that has already failed waits this long
PRIVATE, LOADING = 1 << 6, 1 << 7
STATUS = {401: 401, 429: 429, 500: 500, 30046: 429}  # or else 400
STATUS |= {10003: 404, 10008: 404, 10062: 404, 50001: 403, 50013: 403}

GLOBAL_LIMIT = "global limit"  # a fault: every request must wait for two seconds
STATUS[GLOBAL_LIMIT] = 429
DROP = "drop"  # a fault: the connection breaks before the response

_serial = count()


def snowflake():
    return str(time_snowflake(utcnow()) + next(_serial) % (1 << 22))


def user_json(id_):
    return {"id": str(id_), "username": f"user{id_}", "discriminator": "0", "avatar": None}


async def until(condition, seconds=PATIENCE_SECONDS):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class Message(dict):
    """One version of a message, as Discord sends it."""

    @property
    def text(self):
        return "\n".join(part["content"] for part in self["components"] if "content" in part)

    @property
    def buttons(self):
        """The custom ids of the enabled buttons, by label."""
        rows = (part.get("components", []) for part in self["components"])
        return {b["label"]: b["custom_id"] for row in rows for b in row if not b.get("disabled")}

    @property
    def private(self):
        return bool(self["flags"] & PRIVATE)


@dataclass
class Exchange:
    """An interaction, and what the bot did about it."""

    payload: dict
    sent: float = field(default_factory=time.perf_counter)
    latency: float | None = None
    deferred: bool = False
    original: str | None = None
    dialog: dict | None = None
    messages: list = field(default_factory=list)
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    async def message(self, index=0, seconds=PATIENCE_SECONDS):
        """The first message that the bot wrote or rewrote, or a later one."""
        async with asyncio.timeout(seconds):
            while len(self.messages) <= index:
                self.changed.clear()
                await self.changed.wait()
        return self.messages[index]


class RefusedError(Exception):
    """Carries one of Discord's error codes."""


class Discord:
    def __init__(self):
        self.messages, self.exchanges, self.sockets = {}, {}, {}
        self.bots, self.synced = [], []
        self.faults = []
        """Error codes for the next first answers. A 40060 or DROP is delivered all the same."""
        self.sync_faults, self.edit_faults = [], []
        self.channel_faults, self.follow_up_faults = [], []
        self.channel_requests = []
        """When each request with the bot's own token came, and its method."""
        self._nonces = {}
        self.files = {}
        """Attachments by name: futures, so that a test can hold a download back."""
        self.downloads = []
        self.forces_private = False
        self.close_code = None
        """Set it to turn shards away."""

    async def __aenter__(self):
        app = web.Application(client_max_size=11 << 20, middlewares=[self._as_json])
        app.router.add_get("/ws", self._gateway)
        app.router.add_get("/users/@me", self._me)
        app.router.add_get("/oauth2/applications/@me", self._application)
        app.router.add_get("/gateway/bot", self._recommend)
        app.router.add_get("/files/{name}", self._file)
        app.router.add_put("/applications/{app}/commands", self._sync)
        app.router.add_post("/interactions/{id}/{token}/callback", self._callback)
        app.router.add_post("/webhooks/{app}/{token}", self._follow_up)
        app.router.add_patch("/webhooks/{app}/{token}/messages/@original", self._edit)
        app.router.add_post("/channels/{channel}/messages", self._in_channel)
        app.router.add_patch("/channels/{channel}/messages/{message}", self._in_channel)
        app.router.add_delete("/channels/{channel}/messages/{message}", self._in_channel)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        for bot in self.bots:
            await bot.kill()
        await self._runner.cleanup()

    def public(self, channel=100):
        """What everyone sees in a channel, oldest first."""
        here = (m for m in self.messages.values() if m["channel_id"] == str(channel))
        return [message for message in here if not message.private]

    async def dispatch(self, payload):
        """Send an interaction to every process that holds its shard."""
        exchange = self.exchanges[payload["token"]] = Exchange(payload)
        frame = _event("INTERACTION_CREATE", payload)
        for socket, (shard, shards) in list(self.sockets.items()):
            if (int(payload.get("guild_id", 0)) >> 22) % shards == shard and not socket.closed:
                await socket.send_str(frame)
        return exchange

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op, data = frame.json()["op"], frame.json()["d"]
            if op == 1:
                await asyncio.sleep(0.01)  # an instant reply confuses discord.py's latency check
                await socket.send_json({"op": 11})
            elif op == 2 and self.close_code:
                await socket.close(code=self.close_code)
            elif op == 2:
                shard = self.sockets[socket] = data["shard"]
                ready = {"user": user_json(APP), "guilds": [], "shard": shard}
                ready |= {"session_id": json.dumps(shard), "resume_gateway_url": self._address}
                await socket.send_str(_event("READY", ready))
            elif op == 6:
                self.sockets[socket] = json.loads(data["session_id"])
                await socket.send_str(_event("RESUMED", {}))
        self.sockets.pop(socket, None)
        return socket

    @property
    def _address(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    @web.middleware
    async def _as_json(self, request, handler):
        try:
            result, status = await handler(request), 200
        except RefusedError as error:
            [code] = error.args
            result, status = (
                {"code": code, "message": "Refused", "retry_after": 0.1},
                STATUS.get(code, 400),
            )
            if code == GLOBAL_LIMIT:
                result |= {"code": 0, "global": True, "retry_after": 2}
        except ConnectionError:  # the bot was killed in mid-request
            result, status = {}, 400
        if isinstance(result, web.StreamResponse):
            return result
        # discord.py wants no charset here, and takes a 429 without Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 google"}
        return web.Response(body=json.dumps(result).encode(), status=status, headers=headers)

    async def _me(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            raise RefusedError(401)
        return user_json(APP)

    async def _application(self, _):
        blank = [
            "name",
            "description",
            "icon",
            "verify_key",
            "bot_public",
            "bot_require_code_grant",
        ]
        return dict.fromkeys(blank) | {"id": APP, "owner": user_json(1)}

    async def _recommend(self, _):
        return {"url": self._address, "shards": 1, "session_start_limit": {}}

    async def _file(self, request):
        self.downloads.append(name := request.match_info["name"])
        return web.Response(body=await asyncio.shield(self.files[name]))

    async def _sync(self, request):
        if self.sync_faults:
            raise RefusedError(self.sync_faults.pop(0))
        self.synced.append(await request.json())
        return []

    async def _callback(self, request):
        exchange, body = self.exchanges[request.match_info["token"]], await _body(request)
        kind, data = body["type"], body.get("data") or {}
        latency = time.perf_counter() - exchange.sent
        fault = self.faults.pop(0) if self.faults else None
        if exchange.latency is not None:
            raise RefusedError(40060)
        if fault not in (None, 40060, DROP):
            raise RefusedError(fault)
        result = {"interaction": {"id": exchange.payload["id"], "type": exchange.payload["type"]}}
        if kind in (6, 7):
            exchange.original = exchange.payload["message"]["id"]
        if kind in (4, 5, 7):
            message = self._write(exchange, exchange.original, data, loading=kind == 5)
            exchange.original = message["id"]
            result["interaction"]["response_message_ephemeral"] = message.private
            result["interaction"]["response_message_id"] = message["id"]
            result["resource"] = {"type": kind, "message": message}
        exchange.latency, exchange.deferred = latency, kind in (5, 6)
        exchange.dialog = data if kind == 9 else None
        if fault == DROP:
            request.transport.close()
        elif fault:
            raise RefusedError(fault)
        return result

    async def _follow_up(self, request):
        if self.follow_up_faults:
            raise RefusedError(self.follow_up_faults.pop(0))
        exchange = self.exchanges[request.match_info["token"]]
        # A follow-up fills a placeholder, and is as private or public as that was.
        waiting = self.messages.get(exchange.original, {"flags": 0})["flags"] & LOADING
        return self._write(exchange, exchange.original if waiting else None, await _body(request))

    async def _edit(self, request):
        if self.edit_faults:
            raise RefusedError(self.edit_faults.pop(0))
        exchange = self.exchanges[request.match_info["token"]]
        return self._write(exchange, exchange.original, await _body(request))

    async def _in_channel(self, request):
        message_id = request.match_info.get("message")
        self.channel_requests.append((time.perf_counter(), request.method))
        if self.channel_faults:
            raise RefusedError(self.channel_faults.pop(0))
        if message_id and message_id not in self.messages:
            raise RefusedError(10008)
        if request.method == "DELETE":
            del self.messages[message_id]
            return web.Response(status=204)
        data = await _body(request)
        assert data["allowed_mentions"] == {"parse": []}
        if message_id:
            old = self.messages[message_id]
        elif data["nonce"] in self._nonces:
            return self._nonces[data["nonce"]]
        else:
            old = _blank(request.match_info["channel"], flags=0)
        message = self.messages[old["id"]] = Message(old, components=data["components"])
        self._nonces[data.get("nonce")] = message
        return message

    def _write(self, exchange, message_id, data, loading=False):
        if message_id and message_id not in self.messages:
            raise RefusedError(10008)
        old = self.messages[message_id] if message_id else _answer(exchange.payload, data)
        flags = old["flags"] & PRIVATE | PRIVATE * self.forces_private | LOADING * loading
        message = Message(old, components=data.get("components", []), flags=flags)
        self.messages[message["id"]] = message
        if not loading:
            exchange.messages.append(message)
            exchange.changed.set()
        return message


def _blank(channel, flags):
    author = user_json(APP)
    return {
        "id": snowflake(),
        "channel_id": channel,
        "author": author,
        "type": 0,
        "content": "",
        "flags": flags,
    }


def _answer(interaction, data):
    user = interaction.get("member", interaction)["user"]
    origin = {"id": interaction["id"], "type": interaction["type"], "user": user}
    message = _blank(interaction["channel"]["id"], data.get("flags", 0))
    return message | {"type": 20, "interaction_metadata": origin}


def _event(name, data):
    return json.dumps({"op": 0, "s": next(_serial), "t": name, "d": data})


async def _body(request):
    raw = await request.read()
    if request.content_type == "multipart/form-data":  # the JSON comes first, on one line
        raw = raw.split(b"\r\n\r\n", 1)[1].split(b"\r\n", 1)[0]
    return json.loads(raw)
