"""`python launch.py PORT MODULE`: run a bot whose discord.py talks to loopback and nothing else."""

import os
import runpy
import sys

import yarl

import bot  # noqa: F401  # as in a real start, it comes before discord.py
import hanoi_core


def refuse_other_hosts(event, args):
    if event == "socket.getaddrinfo" or (event == "socket.connect" and isinstance(args[1], tuple)):
        host = args[0] if event == "socket.getaddrinfo" else args[1][0]
        if host != "127.0.0.1":
            raise RuntimeError(f"{host!r} is not loopback")


if __name__ == "__main__":
    import discord

    _, port, module = sys.argv
    sys.addaudithook(refuse_other_hosts)
    discord.http.Route.BASE = f"{os.environ.get('LOOPBACK_SCHEME', 'http')}://127.0.0.1:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/ws")
    if os.environ.get("LAZY_TABLES"):  # built when a game needs them, which halves a start's work
        hanoi_core.prepare_tables = lambda: None
    sys.argv = [module]
    runpy.run_module(module, run_name="__main__")
