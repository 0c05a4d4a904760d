"""What the test commands share: finding BASIC programs, running them and judging the runs."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
