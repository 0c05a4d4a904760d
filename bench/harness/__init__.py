"""The benchmark driver: what to run, how it is timed and how the figures are shown."""

from pathlib import Path

BENCH = Path(__file__).resolve().parents[1]
