"""A real AT-SPI client: starts the game given as arguments, and prints what it reads and hears.

Run it inside dbus-run-session, with a display.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from gi.repository import GLib

Found = TypeVar("Found")


def eventually(attempt: Callable[[], Found]) -> Found:
    deadline = time.monotonic() + 120
    while not (found := attempt()):
        if time.monotonic() > deadline:
            sys.exit("waited in vain")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)
    return found


def run(*command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True)


def enable_accessibility() -> bool:
    return run(
        "dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
        "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:IsEnabled", "variant:boolean:true",
    ).returncode == 0


def names(node: "pyatspi.Accessible | None") -> list[str]:
    return [] if node is None else [node.name, *(name for child in node for name in names(child))]


# The session bus starts the accessibility bus on demand; pyatspi looks for it as it is imported.
eventually(enable_accessibility)
import pyatspi  # noqa: E402

heard = []
pyatspi.Registry.registerEventListener(lambda event: heard.append(event.any_data), "object:announcement")
game = subprocess.Popen(sys.argv[1:], stderr=subprocess.DEVNULL)
try:
    window = eventually(lambda: run("xdotool", "search", "--onlyvisible", "--name", "^2048").stdout.strip())
    run("xdotool", "windowfocus", "--sync", window)
    eventually(lambda: "Hint" in names(pyatspi.Registry.getDesktop(0)))
    for name in names(pyatspi.Registry.getDesktop(0)):
        print("read:", name)
    for key, words in [("Left", "Slid"), ("ctrl+m", "No sound")]:
        run("xdotool", "key", key)
        eventually(lambda: any(words in str(announcement) for announcement in heard))
finally:
    for announcement in heard:
        print("heard:", announcement)
    game.kill()
