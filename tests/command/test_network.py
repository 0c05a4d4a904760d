"""Tests network games between real processes, on loopback only."""

import array
import random
import re
import signal
import socket
import subprocess
from pathlib import Path

from driver import PATIENCE, CommandTest
from listening import TICK, spans
from pictures import blank_png
from relay import LOOPBACK, Relay, Weather

STORM = Weather(delay=0.15, jitter=0.03, loss=0.1)
KEYS = ["left", "right", "up", "down", "space", "mouse:left"]

BRAWL = """
STAGE width = 96, height = 96, rate = 1000
PROPERTY seat
DIM SHARED ship(4) AS TARGET
TEMPLATE shot = CIRCLE(2), tag = "shot"
FOR p = 1 TO PLAYERS
  TARGET ship(p) = BOX(12, 12), x = RND * 96, y = RND * 96, tag = "ship", seat = p
NEXT
ON TICK
  FOR p = 1 TO PLAYERS
    ship(p).x = CLAMP(ship(p).x + (KEY("left", p) - KEY("right", p)) / 9 + AXIS("pad:x", p), 0, 96)
    ship(p).y = CLAMP(ship(p).y + (KEY("up", p) - KEY("down", p)) / 9, 0, 96)
  NEXT
END ON
ON KEY "space"
  DIM s AS TARGET
  s = SPAWN(shot)
  s.x = ship(PLAYER).x: s.y = ship(PLAYER).y: s.seat = PLAYER
  TWEEN s, x = MOUSE.x(PLAYER), y = RND * 96 FOR 90 TICKS EASE "outQuad" THEN DESPAWN s
END ON
ON COLLIDE "shot", "ship" WHILE SELF.seat <> OTHER.seat
  story$ = RIGHT$(story$ + STR$(OTHER.seat), 30)
  PRINT TICK; story$
END ON
"""
IDLE = """
ON TICK
  IF TICK = 1 THEN PRINT "begun"
  IF gone THEN rest += 1
  IF rest = 50 THEN PRINT "played on": END
END ON
ON "player:left", who
  PRINT "left"; who
  gone = TRUE
END ON
"""


def random_inputs(player: int, ticks: int) -> list[tuple[int, str]]:
    dice = random.Random(player)
    entries = []
    for tick in sorted(dice.sample(range(ticks), ticks // 8)):
        key = f"{dice.choice(['down', 'up'])} {dice.choice(KEYS)}"
        pointer = f"mouse {dice.uniform(0, 96)} {dice.uniform(0, 96)}"
        stick = f"axis pad:x {dice.uniform(-0.1, 0.1)}"
        entries.append((tick, dice.choice([key, key, key, pointer, stick])))
    return entries


def replay_text(entries: list[tuple[int, str]]) -> str:
    return "antbasic-replay 1\n" + "".join(f"{tick} {words}\n" for tick, words in entries)


class Player:
    """A process in a folder of its own. It stops by itself if the test does not stop it."""

    def __init__(self, words: list[str], folder: Path, environment: dict[str, str]) -> None:
        self.folder = folder
        with (folder / "out").open("w") as out, (folder / "err").open("w") as err:
            self.process = subprocess.Popen(
                [*words, "--hash", "--timeout", str(2 * PATIENCE)],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )

    @property
    def output(self) -> str:
        return (self.folder / "out").read_text()

    @property
    def errors(self) -> str:
        return (self.folder / "err").read_text()

    @property
    def ending(self) -> str:
        return str(re.findall(r"tick \d+ hash \w+", self.errors)[0])

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


class NetworkTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.count = self.port = 0

    def launch(
        self, source: str, *options: str, files: dict[str, bytes] | None = None, shown: bool = False
    ) -> Player:
        self.count += 1
        folder = self.folder / str(self.count)
        folder.mkdir()
        for name, content in {"game.bas": source.encode(), **(files or {})}.items():
            (folder / name).write_bytes(content)
        # A window that needs no display, so that ticks keep real time and are predicted.
        environment = self.environment | ({"SDL_VIDEODRIVER": "dummy"} if shown else {})
        words = [self.command, "run", "game.bas", *options, *([] if shown else ["--headless"])]
        player = Player(words, folder, environment)
        self.addCleanup(player.stop)
        return player

    def hosting(self, port: int = 0) -> list[str]:
        return ["--host", str(port), "--bind", LOOPBACK]

    def joining(self, host: Player, weather: Weather | None = None) -> list[str]:
        self.eventually(lambda: "UDP port" in host.errors, "the host to listen")
        self.port = port = int(re.findall(r"UDP port (\d+)", host.errors)[0])
        if weather:
            self.relay = Relay(port, weather)
            self.addCleanup(self.relay.stop)
            port = self.relay.port
        return ["--join", f"{LOOPBACK}:{port}"]

    def ends(self, player: Player, status: int = 0, saying: str = "") -> None:
        self.assertEqual(player.process.wait(2 * PATIENCE), status, player.errors)
        self.assertIn(saying, player.errors)

    def agree(self, *players: Player) -> None:
        for player in players:
            self.ends(player)
            self.assertEqual(player.ending, players[0].ending)
            self.assertEqual(player.output, players[0].output)


class Playing(NetworkTest):
    def test_ten_thousand_ticks_through_a_storm_end_as_they_do_offline(self) -> None:
        inputs = {player: random_inputs(player, 10_000) for player in (1, 2, 3)}
        files = {p: {"in": replay_text(entries).encode()} for p, entries in inputs.items()}
        common = ["--ticks", "10000", "--replay", "in", "--peer-timeout", str(PATIENCE)]
        hosting = [*self.hosting(), "--players", "3", "--seed", "9"]
        host = self.launch(BRAWL, *hosting, *common, files=files[1], shown=True)
        joining = [*self.joining(host, STORM), "--record", "all", "--jit", "always"]
        second = self.launch(BRAWL, *joining, *common, files=files[2], shown=True)
        self.eventually(lambda: "player 2 has joined" in host.errors, "the first guest")
        third = self.launch(BRAWL, *self.joining(host, STORM), *common, files=files[3])

        merged = [(t, f"{words} player {p}") for p in (3, 1, 2) for t, words in inputs[p]]
        by_hand = {"in": replay_text(sorted(merged, key=lambda entry: entry[0])).encode()}
        offline = self.launch(BRAWL, *common[:4], "--seed", "9", files=by_hand)
        self.agree(offline, host, second, third)
        self.agree(offline, self.launch(BRAWL, "--replay", str(second.folder / "all")))

        self.assertIn("tick 10000 ", offline.ending)
        self.assertGreater(offline.output.count("\n"), 20)
        self.assertGreater(min(self.relay.lost, self.relay.overtaken), 20)
        for player in (host, second):
            rollbacks, exact, sampled = re.findall(
                r"(\d+) rollbacks.* (\d+) of (\d+) sampled", player.errors
            )[0]
            self.assertGreater(min(int(rollbacks), int(sampled)), 10)
            self.assertEqual(exact, sampled)

    def test_damaged_oversized_and_stray_packets_change_nothing(self) -> None:
        files = {"in": replay_text(random_inputs(1, 3000)).encode()}
        common = ["--ticks", "3000", "--replay", "in"]
        host = self.launch(BRAWL, *self.hosting(), *common, files=files)
        joining = self.joining(host, Weather(delay=0.01, jitter=0.005, noise=0.8))
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as stranger:
            stranger.bind((LOOPBACK, 0))
            for size in (0, 1, 4, 52, 1400, 5000, 60000):
                stranger.sendto(random.Random(size).randbytes(size), (LOOPBACK, self.port))
        self.agree(host, self.launch(BRAWL, *joining, *common, files=files))
        self.assertNotIn("has left", host.errors)

    def test_the_outside_world_is_the_hosts_and_each_writes_their_own_files_once(self) -> None:
        source = """
            RANDOMIZE
            OPEN "level" FOR INPUT AS 1: LINE INPUT #1, level$: CLOSE
            PRINT LEN(level$); RND; TIMER; TIME$
            FOR i = 1 TO 3
              WAIT
              OPEN "log" FOR APPEND AS 1: PRINT #1, "line"; i: CLOSE
            NEXT"""
        host = self.launch(source, *self.hosting(), files={"level": b"x" * 200_000})
        guest = self.launch(source, *self.joining(host))
        self.agree(host, guest)
        self.assertIn("200000", guest.output)
        for player in (host, guest):
            self.assertEqual((player.folder / "log").read_text().split()[1::2], ["1", "2", "3"])

    def test_reading_too_much_in_a_tick_is_refused(self) -> None:
        source = 'OPEN "level" FOR BINARY AS 1: level$ = SPACE$(2 ^ 24 + 1): GET 1, , level$'
        host = self.launch(source, *self.hosting(), files={"level": bytes((16 << 20) + 1)})
        self.launch(source, *self.joining(host))
        self.ends(host, 1, "at most 16 MiB in one tick")

    def test_rollbacks_repeat_no_sound(self) -> None:
        source = 'TARGET t = POINT()\nON KEY "space"\nSOUND 440, 20 TICKS\nEND ON'
        own = [(20, "down space")]
        others = [(tick, f"{'up' if tick % 2 else 'down'} x") for tick in range(90)]
        others.insert(60, (60, "down space"))
        common = ["--ticks", "120", "--replay", "in"]
        self.environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="heard")
        files = {"in": replay_text(own).encode()}
        host = self.launch(source, *self.hosting(), *common, files=files, shown=True)
        joining = self.joining(host, Weather(delay=0.06))
        files = {"in": replay_text(others).encode()}
        self.agree(host, self.launch(source, *joining, *common, files=files, shown=True))
        self.assertGreater(int(re.findall(r"(\d+) rollbacks", host.errors)[0]), 0)
        heard = spans(array.array("h", (host.folder / "heard").read_bytes())[0::2])
        self.assertIn(sum(end - start for start, end in heard), range(TICK, 41 * TICK))

    def test_a_divergence_stops_everyone_and_leaves_recordings(self) -> None:
        source = 'WAIT 40 TICKS\nTARGET t = SPRITE("a.png")\nw = t.width\nWAIT 1'
        host = self.launch(source, *self.hosting(), files={"a.png": blank_png(4, 4)})
        guest = self.launch(source, *self.joining(host), files={"a.png": blank_png(5, 5)})
        for seat, player in enumerate((host, guest), 1):
            self.ends(player, 1, "diverged at tick 40: player 2's state")
            name = f"game-player{seat}.replay"
            self.assertIn(name, player.errors)
            recording = str(player.folder / name)
            self.ends(self.launch(source, "--replay", recording, files={"a.png": blank_png(4, 4)}))


class Joining(NetworkTest):
    def test_only_the_same_program_seed_and_password_get_a_seat(self) -> None:
        source, secret = "PRINT RND\nPRINT PLAYERS\n", "open sesame, please"
        host = self.launch(source, *self.hosting(), "--password", secret, "--seed", "3")
        for text, options, reason in [
            (source, ["--seed", "3"], "the game has a password"),
            (source, ["--password", "guess"], "the password is wrong"),
            (source + "END", ["--password", secret], "the program differs"),
            (source, ["--password", secret, "--seed", "4"], "the seed differs: the host has 3"),
        ]:
            self.ends(self.launch(text, *self.joining(host), *options), 1, reason)
        self.environment["ANTBASIC_PASSWORD"] = secret
        from_windows = "\ufeff" + source.replace("\n", "\r\n")
        self.agree(host, self.launch(from_windows, *self.joining(host, Weather())))
        wire = b"".join(self.relay.carried)
        self.assertIn(b"AntBASIC", wire)
        self.assertNotIn(b"sesame", wire)

    def test_a_port_that_is_taken_is_named(self) -> None:
        self.joining(self.launch("", *self.hosting()))
        self.ends(self.launch("", *self.hosting(self.port)), 2, f"listen on {LOOPBACK}:{self.port}")

    def test_bad_usage_is_refused(self) -> None:
        for options, reason in [
            (["--join", LOOPBACK], "HOST:PORT"),
            (["--join", f"{LOOPBACK}:70000"], "HOST:PORT"),
            (["--bind", LOOPBACK], "--host"),
            (["--password", "x"], "requires --host or --join"),
            ([*self.hosting(), "--players", "1"], "2 to 4"),
            ([*self.hosting(), "--players", "5"], "to 4"),
            ([*self.hosting(), "--record", "nowhere/all"], "nowhere/all"),
        ]:
            self.ends(self.launch("", *options), 2, reason)


class Leaving(NetworkTest):
    def begin(self, *options: str) -> tuple[Player, Player]:
        host = self.launch(IDLE, *self.hosting(), *options)
        guest = self.launch(IDLE, *self.joining(host), *options)
        self.eventually(lambda: host.output and guest.output, "the game to begin")
        return host, guest

    def test_a_guest_who_falls_silent_is_left_behind(self) -> None:
        host, guest = self.begin("--peer-timeout", "2")
        guest.stop()
        self.ends(host, 0, "player 2 has left")
        self.assertEqual(host.output.split(), ["begun", "left", "2", "played", "on"])

    def test_a_guest_plays_on_when_the_host_quits(self) -> None:
        host, guest = self.begin("--peer-timeout", "3600")
        host.process.send_signal(signal.SIGINT)
        self.ends(host, 130)
        self.ends(guest)
        self.assertEqual(guest.output.split(), ["begun", "left", "1", "played", "on"])
