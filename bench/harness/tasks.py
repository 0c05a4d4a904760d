"""The other benchmarks: start-up, the compiler, input and output, and the stage."""

import random
import wave
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from . import BENCH
from .session import Session
from .sources import structured_twins, tangled_listing
from .timing import BenchmarkError, Job, peak_bytes, require_agreement, run_once

FOLDER = BENCH / "tasks"
OURS = "antbasic"
SOURCE_LINES = 100_000
TEXT_LINES = 1_000_000
HOUR = 216_000
"""In ticks."""


@dataclass(frozen=True)
class Result:
    seconds: dict[str, float]
    """Our time, then the peer's."""
    note: str = ""


def beside_luajit(session: Session, name: str, times: int = 1, stdin: Path | None = None) -> Result:
    jobs = {
        OURS: Job([session.antbasic, "run", FOLDER / f"{name}.bas"]),
        "luajit": Job(["luajit", FOLDER / f"{name}.lua"]),
    }
    if stdin:
        jobs = {who: replace(job, stdin=stdin) for who, job in jobs.items()}
    return Result(session.race(jobs, times))


def read_lines(session: Session, name: str) -> Result:
    text = session.scratch / "lines.txt"
    text.write_text("".join(f"This is line {number}\n" for number in range(TEXT_LINES)))
    return beside_luajit(session, name, stdin=text)


def compile_job(session: Session, name: str, source: str) -> Job:
    (session.scratch / f"{name}.bas").write_text(source)
    return Job([session.antbasic, "compile", f"{name}.bas", "-o", f"{name}.abc"])


def compile_procedures(session: Session) -> Result:
    basic, lua = structured_twins(SOURCE_LINES)
    (session.scratch / "big.lua").write_text(lua)
    peer = Job(["luajit", "-b", "big.lua", "big.raw"])
    seconds = session.race({OURS: compile_job(session, "big", basic), "luajit -b": peer})
    compiled = {OURS: session.basic(Path("big.abc")), "luajit": Job(["luajit", "big.raw"])}
    require_agreement({who: run_once(job).output for who, job in compiled.items()})
    return Result(seconds)


def compile_gotos(session: Session) -> Result:
    """A ratio of 0.25 means that compile time grows linearly."""
    whole = compile_job(session, "whole", tangled_listing(SOURCE_LINES))
    quarter = compile_job(session, "quarter", tangled_listing(SOURCE_LINES // 4))
    return Result(session.race({OURS: whole, "a quarter": quarter}), "0.25 is linear growth")


def sized_job(session: Session, name: str, size: int, *words: str) -> Job:
    return session.basic(FOLDER / f"{name}.bas", "--", *words, str(size))


def net_race(
    session: Session, name: str, size: int, peer_name: str, peer: Job, *words: str
) -> Result:
    """Takes off the time of a run of size 0, so that no peer is charged for its start-up."""
    full, empty = (
        session.race(
            {
                OURS: sized_job(session, name, n, *words),
                peer_name: Job([*peer.words, *words, str(n)]),
            }
        )
        for n in (size, 0)
    )
    return Result({who: full[who] - empty[who] for who in full})


def gsap(name: str) -> Job:
    if not (FOLDER / "node_modules" / "gsap").exists():
        run_once(Job(["npm", "install", "--prefix", FOLDER, "--no-package-lock", "--no-audit"]))
    return Job(["node", FOLDER / f"{name}.js"])


def tweens(session: Session, size: int) -> Result:
    result = net_race(session, "tweens", size, "GSAP", gsap("tweens"))
    full, empty = (peak_bytes(sized_job(session, "tweens", n)) for n in (size, 0))
    return replace(result, note=f"{(full - empty) / size:.0f} bytes a target")


def seeks(session: Session) -> Result:
    return net_race(session, "seeks", 5_000, "GSAP", gsap("seeks"))


def circles(session: Session, size: int, layout: str = "even") -> Result:
    peer = session.c(FOLDER / "circles.c", "-DNDEBUG", "-lchipmunk")
    return net_race(session, "circles", size, "Chipmunk", peer, layout)


def bodies(session: Session, scene: str, size: int) -> Result:
    """Each engine prints its deepest overlap, and ours must be the least."""
    [twin] = session.c(FOLDER / "bodies.cpp", "-DNDEBUG", "-lbox2d", "-lchipmunk", "-lstdc++").words
    peers = {who: Job([twin, who.lower(), scene, str(size)]) for who in ("Box2D", "Chipmunk")}
    jobs = {OURS: sized_job(session, scene, size), **peers}
    rounds = [
        {who: run_once(job, session.clock) for who, job in jobs.items()}
        for _ in range(session.repeats)
    ]
    seconds = {who: min(samples[who].seconds for samples in rounds) for who in jobs}
    depths = {who: float(sample.output) for who, sample in rounds[0].items()}
    note = "overlap: " + ", ".join(f"{who} {depth}" for who, depth in depths.items())
    if depths[OURS] > min(depths.values()):
        raise BenchmarkError(f"too deep an {note}")
    faster = min(peers, key=seconds.__getitem__)
    return Result({who: seconds[who] for who in (OURS, faster)}, note)


def scripts(session: Session) -> Result:
    return net_race(session, "scripts", 10_000, "luajit", Job(["luajit", FOLDER / "scripts.lua"]))


def mixer(session: Session) -> Result:
    with wave.open(str(session.scratch / "noise.wav"), "wb") as clip:
        clip.setparams((2, 2, 48_000, 0, "NONE", ""))
        clip.writeframes(random.Random(1).randbytes(4 * 24_000))
    ours = session.basic(FOLDER / "mixer.bas", "--wav", "/dev/null", "--", "64")
    peer = session.c(FOLDER / "mixer.c", "-lSDL2")
    return Result(session.race({OURS: ours, "SDL2": Job([*peer.words, "64"])}))


def tilemap(session: Session) -> Result:
    """The large map has 100 times the cells, and both runs hash every tick for their recordings."""
    jobs = {
        who: session.basic(FOLDER / "tilemap.bas", "--record", "tilemap.replay", "--", str(side))
        for who, side in ((OURS, 1000), ("100 by 100", 100))
    }
    return Result(session.race(jobs), "1 means that size costs nothing")


def routes(session: Session) -> Result:
    return net_race(session, "routes", 50, "luajit", Job(["luajit", FOLDER / "routes.lua"]))


def sprites(session: Session, kind: str, count: int) -> Result:
    """The program times a frame of each renderer itself, and compares their pictures."""
    job = Job([session.antbasic.with_name("bench_sprites"), kind, str(count)])
    runs = [map(float, run_once(job).output.split()) for _ in range(session.repeats)]
    ours, peer = (min(column) for column in zip(*runs))
    return Result({OURS: ours, "SDL2": peer}, "a frame; 60 a second allows 16.67")


def particles(session: Session, emitters: int) -> Result:
    job = Job([session.antbasic.with_name("bench_particles"), str(emitters)])
    runs = [map(float, run_once(job).output.split()) for _ in range(session.repeats)]
    advance, copy, frame = (min(column) for column in zip(*runs))
    note = f"a tick; a snapshot {copy * 1000:.2f}, a frame {frame * 1000:.2f}"
    return Result({OURS: advance, "0.1 tick": 1 / 600}, note)


def churn(session: Session) -> Result:
    """Without the JIT, whose loading would show as growth in whichever run lasted long enough."""
    jobs = {
        who: session.basic(FOLDER / "churn.bas", "--jit", "off", "--", str(ticks))
        for who, ticks in ((OURS, HOUR), ("a tenth", HOUR // 10))
    }
    whole, tenth = (peak_bytes(job) / 2**20 for job in jobs.values())
    return Result(session.race(jobs), f"{whole:.1f} MiB after an hour, {tenth:.1f} after a tenth")


def camera(session: Session) -> Result:
    seconds = session.race({OURS: sized_job(session, "camera", HOUR)})
    return Result({**seconds, "0.1% hour": 3.6}, "an hour of ticks")


def states(session: Session) -> Result:
    return net_race(session, "states", 10_000, "luajit", Job(["luajit", FOLDER / "states.lua"]))


def rollback(session: Session) -> Result:
    """The program times the rollbacks itself, and checks the state that they lead to."""
    run_once(Job([session.antbasic, "compile", FOLDER / "rollback.bas", "-o", "rollback.abc"]))
    job = Job([session.antbasic.with_name("bench_rollback"), "rollback.abc"])
    ours = min(float(run_once(job).output) for _ in range(session.repeats))
    return Result({OURS: ours, "the budget": 1 / 60 / 4}, "a quarter of a 60 Hz tick")


def embedded(session: Session, ticks: int, calls: int) -> Result:
    hosts = {
        OURS: session.host(FOLDER / "host.c"),
        "luajit": session.c(FOLDER / "host_lua.c", "-lluajit-5.1"),
    }
    sized = {who: Job([*job.words, str(ticks), str(calls)]) for who, job in hosts.items()}
    return Result(session.race(sized))


TASKS: dict[str, Callable[[Session], Result]] = {
    "startup": partial(beside_luajit, name="startup", times=100),
    "compile-procs": compile_procedures,
    "compile-gotos": compile_gotos,
    "print": partial(beside_luajit, name="print"),
    "read-file": partial(read_lines, name="read_file"),
    "read-input": partial(read_lines, name="read_input"),
    "tweens-10k": partial(tweens, size=10_000),
    "tweens-100k": partial(tweens, size=100_000),
    "seeks": seeks,
    "circles-10k": partial(circles, size=10_000),
    "circles-100k": partial(circles, size=100_000),
    "crowd-mixed": partial(circles, size=10_000, layout="mixed"),
    "crowd-clusters": partial(circles, size=10_000, layout="clusters"),
    "crowd-sparse": partial(circles, size=10_000, layout="sparse"),
    "crowd-still": partial(circles, size=100_000, layout="still"),
    "scripts": scripts,
    "pile": partial(bodies, scene="pile", size=2_000),
    "pyramid": partial(bodies, scene="pyramid", size=20),
    "states": states,
    "churn": churn,
    "camera": camera,
    "particles-10": partial(particles, emitters=10),
    "particles-1000": partial(particles, emitters=1000),
    "rollback": rollback,
    "mixer": mixer,
    "embed-steps": partial(embedded, ticks=1_000_000, calls=1),
    "embed-calls": partial(embedded, ticks=1_000, calls=10_000),
    "tilemap": tilemap,
    "map-routes": routes,
    "sprites-plain": partial(sprites, kind="plain", count=10_000),
    "sprites-rotated": partial(sprites, kind="rotated", count=4_000),
}


def run_tasks(session: Session, names: list[str]) -> bool:
    """Prints a table, and returns whether every task ran and agreed with its peer."""
    print(f"{'tasks':<16}{'ours ms':>11}{'peer ms':>11}{'peer/ours':>11}  peer")
    passed = True
    for name in names:
        try:
            result = TASKS[name](session)
        except BenchmarkError as error:
            print(f"{name:<16}FAILED: {error}", flush=True)
            passed = False
            continue
        (_, ours), (peer, theirs) = result.seconds.items()
        figures = f"{ours * 1000:>11.2f}{theirs * 1000:>11.2f}{theirs / ours:>11.2f}"
        print(f"{name:<16}{figures}  {peer:<11}{result.note}".rstrip(), flush=True)
    return passed
