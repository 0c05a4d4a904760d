"""Tests sound by listening: to --wav, to --video, and to SDL's device that writes to a file."""

import array
import io
import itertools
import wave
from collections.abc import Sequence

from driver import CommandTest, output_of
from listening import RATE, TICK, pitch, spans


class SoundTest(CommandTest):
    def sides(self, source: str, *options: str) -> tuple[Sequence[int], Sequence[int]]:
        self.play(source, "--wav", "out.wav", *options)
        with wave.open(str(self.folder / "out.wav")) as file:
            self.assertEqual(file.getparams()[:3], (2, 2, RATE))
            values = array.array("h", file.readframes(file.getnframes()))
            self.assertEqual(len(values), 2 * file.getnframes())
        return values[0::2], values[1::2]

    def listen(self, source: str, *options: str) -> Sequence[int]:
        return self.sides(source, *options)[0]

    def save_wav(self, name: str, values: Sequence[int]) -> None:
        with wave.open(str(self.folder / name), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array.array("h", values).tobytes())

    def make(self, name: str, rate: int, channels: int, codec: str) -> None:
        """A fifth of a second of 500 Hz in every channel."""
        waves = "|".join(["0.5*sin(2*PI*500*t)"] * channels)
        source = ("-f", "lavfi", "-i", f"aevalsrc={waves}:s={rate}:d=0.2")
        output_of("ffmpeg", "-v", "error", *source, "-c:a", codec, self.folder / name)


class Tones(SoundTest):
    def test_each_starts_on_the_first_sample_of_its_tick(self) -> None:
        heard = self.listen("SOUND 440, 6 TICKS\nWAIT 7 TICKS\nBEEP\nWAIT 0.5\nSOUND 300, 1.82")
        self.assertEqual(spans(heard), [(0, 4800), (5600, 17600), (37 * TICK, 37 * TICK + 4800)])
        for (start, end), wanted in zip(spans(heard), (440, 800, 300)):
            self.assertAlmostEqual(pitch(heard[start:end]), wanted, delta=1)

    def test_one_script_makes_a_tune_and_two_make_a_chord(self) -> None:
        low, high = "SOUND 400, 6 TICKS", "SOUND 900, 6 TICKS"
        tune = self.listen(f"{low}: {high}: WAIT")
        self.assertEqual([round(pitch(tune[:4800])), round(pitch(tune[4800:]))], [400, 900])
        self.assertEqual(self.listen(f"{low} THEN {high}"), tune)
        self.assertEqual(self.listen(f"SCENE s\n{low}\n{high}\nEND SCENE\nPLAY s"), tune)
        chord = self.listen(f"{low} WITH {high}")
        self.assertEqual((len(chord), max(chord)), (4800, 2 * max(tune)))

    def test_a_text_program_keeps_qbasics_timing(self) -> None:
        heard = self.listen('PLAY "L16 O2 A P16 MS": SLEEP 0.05: PLAY "MB>A": PLAY "<A"')
        self.assertEqual(spans(heard), [(0, 5250), (14400, 18900), (20400, 24900)])
        self.assertAlmostEqual(pitch(heard[14400:18900]), 880, delta=1)

    def test_finish_and_seek_are_silent(self) -> None:
        self.save_wav("a.wav", [1000] * 100)
        scene = 'SCENE s\nWAIT 1\nBEEP\nSOUND 99, 1\nPLAY "C"\nCUE "a.wav"\nWAIT 1\nEND SCENE\n'
        self.assertEqual(spans(self.listen(scene + "PLAY s"))[0][0], RATE)
        for skip in ("FINISH s", "SEEK s, 1.9"):
            self.assertEqual(spans(self.listen(f"{scene}PLAY s: WAIT: {skip}")), [])

    def test_they_can_be_stopped(self) -> None:
        for stop in ("SOUND 37, 0", "HUSH"):
            [(_, end)] = spans(self.listen(f'PLAY "CDE": WAIT 3 TICKS: {stop}'))
            self.assertAlmostEqual(end, 3 * TICK + 240, delta=2)

    def test_ticks_bounds_the_file(self) -> None:
        self.assertEqual(len(self.listen("SOUND 99, 999: WAIT 9", "--ticks", "9")), 10 * TICK)
        self.assertEqual(len(self.listen("WAIT 9 TICKS")), 10 * TICK)

    def test_they_leave_the_hash_alone(self) -> None:
        game = "TARGET a = BOX(9, 9)\nFOR i = 1 TO 9\na.x = RND\n{}\nWAIT\nNEXT"
        quiet = self.play(game.format(""), "--headless", "--hash").stderr
        loud = self.play(game.format('BEEP: PLAY "MF C"'), "--wav", "out.wav", "--hash").stderr
        self.assertEqual(loud, quiet)


class Files(SoundTest):
    def test_the_samples_arrive_as_they_are(self) -> None:
        values = [32767, -32768, *range(1, 999)]
        self.save_wav("a.wav", values)
        self.assertEqual(list(self.listen('WAIT: CUE "a.wav"')), [0] * TICK + values)
        left, right = self.sides('CUE "a.wav", 0.5, 1, 2')
        self.assertEqual((spans(left), list(right[1:500])), ([], list(range(499))))

    def test_rates_depths_and_channels(self) -> None:
        kinds = [
            ("a.wav", 8000, 1, "pcm_u8"),
            ("b.wav", 44100, 2, "pcm_s24le"),
            ("c.wav", 96000, 6, "pcm_f32le"),
            ("d.ogg", 22050, 1, "libvorbis"),
            ("e.ogg", 44100, 6, "libvorbis"),
            ("f.flac", 32000, 2, "flac"),
        ]
        for kind in kinds:
            with self.subTest(kind):
                self.make(*kind)
                for side in self.sides(f'WAIT: CUE "{kind[0]}"'):
                    [(start, end)] = spans(side, floor=2500)
                    self.assertAlmostEqual(start, TICK, delta=10)
                    self.assertAlmostEqual(end, TICK + RATE // 5, delta=30)
                    self.assertAlmostEqual(pitch(side[start:end]), 500, delta=1)
                    self.assertAlmostEqual(max(side), 16384, delta=1500)

    def test_a_bad_one_is_named_with_its_line(self) -> None:
        self.make("good.ogg", 44100, 1, "libvorbis")
        self.save_wav("good.wav", [1] * 1000)
        ogg, wav = ((self.folder / name).read_bytes() for name in ("good.ogg", "good.wav"))
        spoilt = ogg[:-50] + bytes(50)
        for bad in (None, b"", b"ID3 and so on", wav[:30], wav[:1000], ogg[:-50], spoilt):
            if bad is not None:
                (self.folder / "bad.snd").write_bytes(bad)
            done = self.play('PRINT 1\nCUE "bad.snd"', "--headless", status=1)
            self.assertRegex(done.stderr, r'^test.bas:2:1: error: .*bad\.snd"')

    def test_they_are_confined(self) -> None:
        self.assertIn("outside", self.play('CUE "../a.wav"', status=1).stderr)


class Exports(SoundTest):
    FILM = "STAGE width = 16, height = 16\nTARGET a = BOX(8, 8)\nWAIT 0.2\nBEEP\nWAIT 0.3\n"

    def test_a_video_has_the_sound(self) -> None:
        self.play(self.FILM, "--video", "out.mp4")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"test.bas", "out.mp4"})
        words = ("-i", self.folder / "out.mp4", "-f", "s16le", "-ac", "1", "-")
        heard = array.array("h", output_of("ffmpeg", "-v", "error", *words))
        [(start, end)] = spans(heard, floor=2500)
        self.assertAlmostEqual(start, 12 * TICK, delta=5)
        self.assertAlmostEqual(end, 27 * TICK, delta=5)

    def test_a_failed_run_leaves_the_old_file(self) -> None:
        self.write("out.wav", "old")
        self.play(self.FILM + "ERROR 5", "--wav", "out.wav", status=1)
        self.assertEqual((self.folder / "out.wav").read_text(), "old")

    def test_it_can_go_down_a_pipe(self) -> None:
        wanted = self.listen(self.FILM)
        data = output_of(self.command, self.folder / "test.bas", "--wav", "/dev/stdout")
        with wave.open(io.BytesIO(data)) as file:
            self.assertEqual(array.array("h", file.readframes(RATE))[0::2], wanted)


class Device(SoundTest):
    def played(self, source: str, *options: str) -> Sequence[int]:
        path = self.folder / "device.raw"
        self.environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(path))
        self.assertEqual(self.play(source, *options).stderr, "")
        return array.array("h", path.read_bytes() if path.exists() else b"")[0::2]

    def test_a_text_program_is_heard_to_its_end(self) -> None:
        heard = self.played('PLAY "MB L32 O2 A": PLAY "MS A"')
        self.assertEqual([end - start for start, end in spans(heard)], [2625, 2250])

    def test_a_text_program_waits_for_foreground_sound(self) -> None:
        size = 'OPEN "device.raw" FOR INPUT AS 1: ASSERT LOF(1) > 4 * 12000'
        self.played("SOUND 440, 9.1\n" + size)

    def test_a_rewind_repeats_nothing(self) -> None:
        self.environment["SDL_VIDEODRIVER"] = "dummy"
        self.save_wav("a.wav", [1000] * 500)
        heard = self.played(
            'TARGET a = BOX(8, 8)\nWAIT 2 TICKS\nCUE "a.wav"\nWAIT 20 TICKS\n'
            'DO: WAIT: OPEN "device.raw" FOR INPUT AS 1: n = LOF(1): CLOSE: LOOP UNTIL n > 40000\n'
            'OPEN "been" FOR APPEND AS 1\nIF LOF(1) = 0 THEN PRINT #1, 1: CLOSE: REWIND 3 TICKS\nEND'
        )
        self.assertTrue((self.folder / "been").read_text())
        self.assertEqual([end - start for start, end in spans(heard)], [500])

    def test_it_can_be_left_alone(self) -> None:
        for option in ("--mute", "--headless"):
            self.assertEqual(len(self.played("SOUND 440, 9999", option)), 0)

    def test_having_none_is_no_error(self) -> None:
        self.environment["SDL_AUDIODRIVER"] = "none-such"
        done = self.play('SOUND 440, 9999: PRINT "on"')
        self.assertEqual((done.stdout, done.stderr), ("on\n", ""))
