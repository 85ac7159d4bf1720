import os
import signal
import subprocess
import sys
from urllib.request import urlopen


def test_the_demo_prints_a_solution_serves_its_page_and_ends_cleanly(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "demo", "--no-browser"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8", "TMPDIR": str(tmp_path)},
    ) as demo:
        try:
            printed = ""
            while "http://" not in printed:
                printed += next(demo.stdout)
            assert "4 discs · 15 moves · page 1 of 1\n 1. disc 1: A → B\n" in printed
            address = printed.split()[-1]
            assert address.startswith("http://127.0.0.1:")
            with urlopen(address) as page:
                assert page.status == 200
        finally:
            demo.send_signal(signal.SIGINT)
        assert (demo.wait(10), demo.stderr.read()) == (0, "")
    assert not list(tmp_path.iterdir())
