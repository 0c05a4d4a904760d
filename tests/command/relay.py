"""A bad network between one guest and a host, all on loopback."""

import heapq
import random
import select
import socket
import threading
import time
from dataclasses import dataclass

LOOPBACK = "127.0.0.1"
Address = tuple[str, int]


@dataclass(frozen=True)
class Weather:
    delay: float = 0
    """Seconds, each way."""
    jitter: float = 0
    """Each packet's delay is off by up to this, so packets overtake each other."""
    loss: float = 0
    noise: float = 0
    """The share of packets that come with a damaged copy and a duplicate."""


class Relay:
    """The guest joins `port`, and whatever it sends goes on to the host's port."""

    def __init__(self, host_port: int, weather: Weather) -> None:
        self.host: Address = (LOOPBACK, host_port)
        self.guest: Address | None = None
        self.weather = weather
        self.dice = random.Random(1)
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.bind((LOOPBACK, 0))
        self.port: int = self.socket.getsockname()[1]
        self.held: list[tuple[float, int, bytes, Address]] = []
        self.carried: list[bytes] = []
        self.lost = self.overtaken = self.newest = 0
        self.stopping = False
        self.thread = threading.Thread(target=self.run)
        self.thread.start()

    def stop(self) -> None:
        self.stopping = True
        self.thread.join()
        self.socket.close()

    def run(self) -> None:
        while not self.stopping:
            wait = self.held[0][0] - time.monotonic() if self.held else 0.05
            if select.select([self.socket], [], [], max(wait, 0))[0]:
                self.take(*self.socket.recvfrom(65536))
            while self.held and self.held[0][0] <= time.monotonic():
                _, number, packet, address = heapq.heappop(self.held)
                self.overtaken += number < self.newest
                self.newest = max(self.newest, number)
                self.socket.sendto(packet, address)

    def take(self, packet: bytes, sender: Address) -> None:
        if sender != self.host:
            self.guest = sender
        address = self.guest if sender == self.host else self.host
        self.carried.append(packet)
        if address is None or self.dice.random() < self.weather.loss:
            self.lost += 1
            return
        copies = [packet]
        if self.dice.random() < self.weather.noise:
            copies += [packet, self.damage(packet)]
        for copy in copies:
            delay = self.weather.delay + self.dice.uniform(-1, 1) * self.weather.jitter
            heapq.heappush(self.held, (time.monotonic() + delay, len(self.carried), copy, address))

    def damage(self, packet: bytes) -> bytes:
        at = self.dice.randrange(len(packet))
        flipped = packet[:at] + bytes([packet[at] ^ 0x10]) + packet[at + 1 :]
        oversized = packet + self.dice.randbytes(9000)
        return self.dice.choice([flipped, packet[:at], oversized, self.dice.randbytes(40)])
