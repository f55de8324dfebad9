"""Running the application on a port."""

import signal
from contextlib import suppress

from fastapi import FastAPI

from mavenrank.api import server


def test_the_service_stops_even_if_its_other_work_swallows_the_interrupt():
    def deaf():
        with suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)

    before, addresses = signal.signal(signal.SIGINT, signal.default_int_handler), []
    try:
        with server.listen("127.0.0.1", 0) as listener:
            server.run(FastAPI(), listener, addresses.append, deaf)
    finally:
        signal.signal(signal.SIGINT, before)
    assert len(addresses) == 1
