#!/usr/bin/env python3
"""Taps a key through XTEST, and prints the monotonic time of each press in milliseconds.

Usage: browser_keys.py COUNT
"""

import ctypes
import random
import sys
import time

# The game has no use for this key, so the scene stays the same.
KEYSYM = ord("y")


def main() -> None:
    x11 = ctypes.CDLL("libX11.so.6")
    xtest = ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    if not display:
        sys.exit("browser_keys: there is no X display")
    code = x11.XKeysymToKeycode(display, ctypes.c_ulong(KEYSYM)) & 0xFF

    def send(down: bool) -> float:
        xtest.XTestFakeKeyEvent(display, code, down, ctypes.c_ulong(0))
        # Before the request goes to the server, so that the server's delays count as errors.
        sent = time.monotonic()
        x11.XFlush(display)
        return sent * 1000

    for _ in range(int(sys.argv[1])):
        # At random, so that the presses fall on every part of a frame.
        time.sleep(random.uniform(0.03, 0.08))
        print(send(True))
        time.sleep(0.02)
        send(False)
    x11.XSync(display, False)


if __name__ == "__main__":
    main()
