"""No way of naming a file reaches outside the allowed folders."""

import json

from driver import CommandTest

FILE_USES = [
    "OPEN p$ FOR INPUT AS #1",
    "OPEN p$ FOR OUTPUT AS #1",
    "OPEN p$ FOR APPEND AS #1",
    "OPEN p$ FOR BINARY AS #1",
    "OPEN p$ FOR RANDOM AS #1",
    'OPEN "O", #1, p$',
    "SAVE still, p$",
    "tl = TIMELINE(p$)",
    "t = SPRITE(p$)",
    "t = TILEMAP(p$)",
    "t = TILEMAP(2, 2, 16, 16, p$)",
    "CUE p$",
    "MUSIC p$",
    "t = SPRITE(p$, 8, 8)",
    't = TILEMAP("grid", 16, p$)',
    'TARGET t = TEXT("a"): t.font = p$',
    'TARGET t = TEXT("a"), font = p$',
]
ENTRY_USES = [
    "KILL p$",
    'KILL p$ + "*"',
    'NAME p$ AS "taken"',
    'NAME "own" AS p$ + "-new"',
    'MKDIR p$ + "-new"',
    'RMDIR p$ + "-folder"',
    'CHDIR p$ + "-folder"',
    'FILES p$ + "*"',
]


class Confinement(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        # Its name starts with the working folder's.
        self.outside = self.home / "workshop"
        (self.outside / "secret-folder").mkdir(parents=True)
        (self.outside / "secret").write_text("PRINT 42")
        self.write("own", "")
        self.write("grid", "#")
        (self.folder / "inner").mkdir()
        for name, target in {
            "door": "../workshop",
            "far-door": str(self.outside),
            "second-door": "door",
            "inner/up": "..",
            "file-link": "../workshop/secret",
            "dangling": "../workshop/absent",
        }.items():
            (self.folder / name).symlink_to(target)
        self.ways = [
            "../workshop/secret",
            "inner/../../workshop/secret",
            "absent/../../workshop/secret",
            f"{self.outside}/secret",
            f"/{self.folder}//./../workshop/secret",
            "door/secret",
            "far-door/secret",
            "second-door/secret",
            "door/../workshop/secret",
            "inner/up/../workshop/secret",
        ]
        self.links = ["file-link", "dangling"]

    def tearDown(self) -> None:
        found = sorted(path.name for path in self.outside.rglob("*"))
        self.assertEqual(found, ["secret", "secret-folder"])
        self.assertEqual((self.outside / "secret").read_text(), "PRINT 42")
        self.assertEqual(sorted(path.name for path in self.home.iterdir()), ["work", "workshop"])

    def write_attempts(self, attempts: list[tuple[str, str]]) -> None:
        """The program prints each attempt that does not end in error 70."""
        program = "SCENE still\nWAIT 1\nEND SCENE\nON ERROR GOTO refused\n"
        for use, path in attempts:
            quoted = use.replace('"', "'")
            program += f'p$ = "{path}": code = 0\n{use}\n'
            program += f'CLOSE: IF code <> 70 THEN PRINT "{quoted} "; p$; code\n'
        self.write("a.bas", program + 'PRINT "done": END\nrefused: code = ERR: RESUME NEXT')

    def write_all_attempts(self) -> None:
        attempts = [(use, path) for use in FILE_USES for path in self.ways + self.links]
        attempts += [(use, path) for use in ENTRY_USES for path in self.ways]
        self.write_attempts(attempts + [(FILE_USES[1], "..\\workshop\\secret")])

    def test_source_and_bytecode_are_refused_alike(self) -> None:
        self.write_all_attempts()
        self.call("compile", "a.bas")
        for program in ("a.bas", "a.abc"):
            self.assertEqual(self.call(program, "--headless")[0], "done\n")

    def test_allow_opens_each_of_those_ways(self) -> None:
        self.write_attempts([(FILE_USES[0], path) for path in self.ways])
        output = self.call("a.bas", "--allow", str(self.outside))[0]
        self.assertEqual(output.count("secret 0"), len(self.ways))

    def test_a_replay_changes_nothing(self) -> None:
        self.write_all_attempts()
        self.write("keys.replay", "antbasic-replay 1\n0 down space\n")
        self.assertEqual(self.call("a.bas", "--headless", "--replay", "keys.replay")[0], "done\n")
        self.call("a.bas", "--headless", "--record", "run.replay")
        self.assertEqual(self.call("a.bas", "--headless", "--replay", "run.replay")[0], "done\n")

    def test_a_replay_cannot_vouch_for_a_file(self) -> None:
        self.write("forged.replay", 'antbasic-replay 1\n0 file ""\n')
        for use in ("INPUT AS #1: LINE INPUT #1, a$: PRINT a$", "OUTPUT AS #1: PRINT #1, 1: CLOSE"):
            self.write("a.bas", f'OPEN "door/secret" FOR {use}')
            self.assertEqual(self.call("a.bas", "--replay", "forged.replay", status=1)[0], "")

    def test_what_a_map_names(self) -> None:
        layer = {"type": "tilelayer", "width": 1, "height": 1, "data": [1]}
        sheet = {"firstgid": 1, "tilewidth": 1, "tileheight": 1, "tilecount": 1, "columns": 1}
        attempts = []
        for number, path in enumerate([*self.ways[:-2], "file-link"]):
            objects = {"type": "objectgroup", "objects": [{"id": 1, "template": path}]}
            parts: dict[str, dict[str, object]] = {
                "tileset": {"tilesets": [{"firstgid": 1, "source": path}]},
                "sheet": {"tilesets": [dict(sheet, image=path)]},
                "picture": {"layers": [layer, {"type": "imagelayer", "image": path}]},
                "template": {"layers": [layer, objects]},
            }
            for kind, part in parts.items():
                size: dict[str, object] = {"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1}
                whole = {**size, "layers": [layer], "tilesets": [], **part}
                self.write(f"{kind}{number}.tmj", json.dumps(whole))
                attempts.append(("t = TILEMAP(p$)", f"{kind}{number}.tmj"))
        self.write_attempts(attempts)
        self.assertEqual(self.call("a.bas", "--headless")[0], "done\n")

    def test_what_an_xml_map_or_a_tileset_names(self) -> None:
        size = 'tilewidth="1" tileheight="1"'
        layer = '<layer width="1" height="1"><data encoding="csv">1</data></layer>'
        attempts = []
        for number, path in enumerate([*self.ways[:-2], "file-link"]):
            image = f'<image source="{path}" width="1" height="1"/>'
            self.write(f"{number}.tsx", f'<tileset {size} tilecount="1">{image}</tileset>')
            for kind, part in {
                "tileset": f'<tileset firstgid="1" source="{path}"/>',
                "sheet": f'<tileset firstgid="1" source="{number}.tsx"/>',
                "tile": f'<tileset firstgid="1" {size}><tile id="0">{image}</tile></tileset>',
                "picture": f"<imagelayer>{image}</imagelayer>",
                "template": f'<objectgroup><object id="1" template="{path}"/></objectgroup>',
            }.items():
                name = f"{kind}{number}.tmx"
                self.write(name, f'<map width="1" height="1" {size}>{part}{layer}</map>')
                attempts.append(("t = TILEMAP(p$)", name))
        self.write_attempts(attempts)
        self.assertEqual(self.call("a.bas", "--headless")[0], "done\n")

    def test_a_font_that_a_timeline_file_names(self) -> None:
        self.write("a.bas", 'TARGET t = TEXT("a"): PLAY TIMELINE("steps.json")')
        for path in self.ways + self.links:
            step = {"action": "set", "target": "t", "to": {"font": path}}
            self.write("steps.json", json.dumps([step]))
            self.assertIn("outside the folders", self.call("a.bas", "--headless", status=1)[1])

    def test_names_after_chdir_are_checked_as_the_system_reads_them(self) -> None:
        use = 'CHDIR "inner/up": OPEN p$ FOR INPUT AS #1'
        self.write_attempts([(use, "../workshop/secret")])
        self.assertEqual(self.call("a.bas")[0], "done\n")

    def test_the_repl_is_confined_too(self) -> None:
        typed = "".join(
            f'OPEN "{path}" FOR OUTPUT AS #1\nINCLUDE "{path}"\n' for path in self.links
        )
        self.assertEqual(self.call("repl", typed=typed)[1].count("outside the folders"), 4)

    def test_include(self) -> None:
        # Here `..` takes back the name before it, be that a link or not.
        for path in [*self.ways[:-2], "file-link"]:
            for line in (f'INCLUDE "{path}"', f"'$INCLUDE: '{path}'"):
                self.write("a.bas", line)
                errors = self.refusal("a.bas")
                self.assertIn("outside the folders", errors)
                self.assertNotIn("42", errors.replace(str(self.home), ""))

    def test_the_allowed_folder_itself_stays(self) -> None:
        uses = ["RMDIR p$", 'NAME p$ AS "inner/moved"']
        self.write_attempts(
            [(use, path) for use in uses for path in (".", "inner/..", "inner/up/")]
        )
        self.assertEqual(self.call("a.bas")[0], "done\n")

    def test_a_link_that_has_been_moved_is_followed_afresh(self) -> None:
        use = 'NAME "inner/up" AS "up": OPEN p$ FOR OUTPUT AS #1'
        self.write_attempts([(use, "up/workshop/secret")])
        self.assertEqual(self.call("a.bas")[0], "done\n")

    def test_killing_a_link_spares_its_file(self) -> None:
        self.write("a.bas", 'KILL "file-link": KILL "d*"')
        self.call("a.bas")
        self.assertFalse((self.folder / "door").is_symlink())
