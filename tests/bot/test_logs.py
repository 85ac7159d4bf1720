import subprocess
import sys


def test_secrets_are_masked_even_in_a_traceback():
    script = """
import logging, sys
from bot import logs
logs.configure(logging.DEBUG, [sys.argv[1]])
logging.getLogger("discord.gateway").debug("a whole event")
logging.getLogger("bot").debug("failed", exc_info=ValueError(sys.argv[1]))
"""
    done = subprocess.run([sys.executable, "-c", script, "hunter2"], capture_output=True, text=True)
    assert done.stderr.endswith("DEBUG bot: failed\nValueError: ***\n")
    assert "event" not in done.stderr
