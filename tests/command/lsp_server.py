"""`antbasic lsp`, through python-lsp-jsonrpc. It needs a Python that has that package."""

import random
import subprocess
import threading
from typing import Any

from driver import PATIENCE, CommandTest
from pylsp_jsonrpc.endpoint import Endpoint  # type: ignore[import]
from pylsp_jsonrpc.exceptions import JsonRpcException  # type: ignore[import]
from pylsp_jsonrpc.streams import JsonRpcStreamReader, JsonRpcStreamWriter  # type: ignore[import]

GAME = """INCLUDE "lib/é 1%.bas"
TYPE Spot
  row AS INTEGER
  owner AS TARGET
END TYPE
PROPERTY hp
DIM spots(3) AS Spot
TARGET hero = CIRCLE(3), hp = 2, color = "red"
score = Twice(limit)
SUB Reset(amount)
  score = amount
  GOTO done
  done:
END SUB
ON KEY "space"
  PRINT "😀é"; score; spots(1).row; hero.alpha; MOUSE.x
END ON
"""

LIBRARY = """CONST limit = 3
' Doubles a number.
FUNCTION Twice(n)
  RETURN 2 * n
END FUNCTION
"""


def position_after(before: str) -> dict[str, int]:
    lines = before.replace("\r\n", "\n").split("\n")
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


class ServerTest(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        pipe = subprocess.PIPE
        self.server = subprocess.Popen(
            [self.command, "lsp"], stdin=pipe, stdout=pipe, cwd=self.home
        )
        self.texts: dict[str, str] = {}
        self.diagnostics: dict[str, list[Any]] = {}
        self.published = threading.Semaphore(0)
        self.writer = JsonRpcStreamWriter(self.server.stdin)
        self.client = Endpoint({"textDocument/publishDiagnostics": self.note}, self.writer.write)
        reader = JsonRpcStreamReader(self.server.stdout)
        self.listener = threading.Thread(target=reader.listen, args=[self.client.consume])
        self.listener.start()
        self.addCleanup(self.stop)

        nesting = {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}
        answer = self.ask("initialize", processId=None, rootUri=None, capabilities=nesting)
        self.abilities = answer["capabilities"]
        self.client.notify("initialized", {})
        self.library = self.write("my games/lib/é 1%.bas", LIBRARY).as_uri()
        self.game = (self.folder / "my games" / "unsaved.bas").as_uri()

    def stop(self) -> None:
        with self.server:
            self.server.kill()
            self.listener.join()

    def note(self, published: Any) -> None:
        self.diagnostics[published["uri"]] = published["diagnostics"]
        self.published.release()

    def ask(self, method: str, **parameters: Any) -> Any:
        return self.client.request(method, parameters).result(PATIENCE)

    def open(self, uri: str, text: str) -> None:
        self.texts[uri] = text
        document = {"uri": uri, "languageId": "antbasic", "version": 1, "text": text}
        self.client.notify("textDocument/didOpen", {"textDocument": document})

    def range_of(self, uri: str, marked: str) -> dict[str, Any]:
        """`marked` is a piece of the text, with a | at each end of the range or one for a point."""
        pieces = marked.split("|")
        text = self.texts[uri]
        before = text[: text.index("".join(pieces))] + pieces[0]
        return {
            "start": position_after(before),
            "end": position_after(before + "".join(pieces[1:-1])),
        }

    def replace(self, uri: str, marked: str, text: str) -> None:
        change = {"range": self.range_of(uri, marked), "text": text}
        first, *_, last = marked.split("|")
        self.texts[uri] = self.texts[uri].replace(marked.replace("|", ""), first + text + last, 1)
        parameters = {"textDocument": {"uri": uri, "version": 2}, "contentChanges": [change]}
        self.client.notify("textDocument/didChange", parameters)

    def at(self, method: str, marked: str, uri: str = "", **more: Any) -> Any:
        uri = uri or self.game
        position = self.range_of(uri, marked)["start"]
        document = {"uri": uri}
        return self.ask(f"textDocument/{method}", textDocument=document, position=position, **more)

    def outline(self, uri: str) -> Any:
        return self.ask("textDocument/documentSymbol", textDocument={"uri": uri})

    def problems(self, uri: str) -> list[Any]:
        self.outline(self.game)  # Diagnostics come before any answer.
        return self.diagnostics[uri]

    def offered(self, marked: str) -> list[str]:
        return [item["label"] for item in self.at("completion", marked)["items"]]

    def test_diagnostics_follow_typing(self) -> None:
        for start, line_end in (("", "\n"), ("\ufeff", "\r\n")):
            self.open(self.game, f'{start}PRINT "😀"; 1{line_end}PRINT "😀😀"; 2')
            self.assertTrue(self.published.acquire(timeout=PATIENCE))
            self.assertEqual(self.problems(self.game), [])
            for number in "12":
                self.replace(self.game, f'"; |{number}|', "3 == 4")
                [problem] = self.problems(self.game)
                self.assertEqual(problem["range"], self.range_of(self.game, "3 |==| 4"))
                self.assertEqual(problem["severity"], 1)
                self.assertIn("single '='", problem["message"])
                self.replace(self.game, "3| == |4", "+")
                self.assertEqual(self.problems(self.game), [])
        self.open(self.game, 'PRINT "\ud83d" * 2')
        self.assertIn("string", self.problems(self.game)[0]["message"])

    def test_includes_come_from_the_editor_or_the_disk(self) -> None:
        self.open(self.game, GAME)
        self.assertEqual(self.problems(self.game), [])
        self.open(self.library, LIBRARY + "Reset 1\n")
        self.assertEqual(self.problems(self.library), [])
        self.replace(self.library, "Twice(|n|)", "n, m")
        [problem] = self.problems(self.game)
        self.assertEqual(problem["range"]["start"]["line"], 8)
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": self.library}})
        self.assertEqual(self.problems(self.game), [])

        for text, count in ((LIBRARY + "PRINT (", 1), (LIBRARY, 0)):
            self.write("my games/lib/é 1%.bas", text)
            self.client.notify("workspace/didChangeWatchedFiles", {"changes": []})
            self.assertEqual(len(self.problems(self.library)), count)

    def test_definition_and_references(self) -> None:
        self.open(self.game, GAME.replace("\n", "\r\n"))
        self.texts[self.library] = LIBRARY
        for use, uri, definition in [
            ("Tw|ice", self.library, "FUNCTION |Twice|"),
            ("limit|)", self.library, "|limit|"),
            ("lib|/", self.library, "|CONST"),
            ("; |score", self.game, "|score| = Twice"),
            ("|score = amount", self.game, "|score| = amount"),
            ("= |amount", self.game, "(|amount|)"),
            ("GOTO d|one", self.game, "|done|:"),
            (").|row", self.game, "|row| AS"),
            ("AS |Spot", self.game, "TYPE |Spot|"),
            ("|hp = 2", self.game, "PROPERTY |hp|"),
            ("h|ero.alpha", self.game, "TARGET |hero|"),
        ]:
            wanted = {"uri": uri, "range": self.range_of(uri, definition)}
            self.assertEqual(self.at("definition", use), wanted, use)
        self.assertIsNone(self.at("definition", "CIR|CLE"))
        found = self.at("references", "; |score", context={"includeDeclaration": True})
        self.assertEqual([place["range"]["start"]["line"] for place in found], [8, 15])

    def test_hover(self) -> None:
        self.open(self.game, GAME + "x = LEFT$(spots(2).row +\n' score\n")
        for place, text in [
            ("Tw|ice", "' Doubles a number.\nFUNCTION Twice(n)"),
            ("|limit", "CONST limit AS INTEGER = 3"),
            ("; sp|ots", "DIM spots() AS Spot"),
            ("CIR|CLE", "CIRCLE(radius)"),
            ("co|lor", "The fill"),
            (".al|pha", "Opacity"),
            ("MOUSE.|x", "MOUSE.X"),
            ("GO|TO", "GOTO"),
            ("LE|FT$", "LEFT$(s$"),
            ("(2).r|ow", "row AS INTEGER"),
        ]:
            self.assertIn(text, self.at("hover", place)["contents"]["value"], place)
        hover = self.at("hover", "; sco|re")
        self.assertEqual(hover["range"], self.range_of(self.game, "; |score|"))
        self.assertIsNone(self.at("hover", "' sc|ore"))
        self.assertIsNone(self.at("hover", '"sp|ace"'))

    def test_completion_in_half_typed_code(self) -> None:
        typed = "SUB Late(first)\n PRINT LEN(hero.\n x = (fi\n y = sco + tw\n TWEEN hero, al"
        self.open(self.game, GAME + 'IF spots(1).\nPRINT spots(2).owner.h; $"{sc}"; "sc"\n' + typed)
        self.assertEqual(self.offered("IF spots(1).|"), ["owner", "row"])
        self.assertLessEqual({"hp", "heading"}, set(self.offered("owner.h|")))
        self.assertIn("score", self.offered("{sc|"))
        self.assertEqual(self.offered('"sc|"'), [])
        self.assertLessEqual({"hp", "x"}, set(self.offered("LEN(hero.|")))
        self.assertNotIn("row", self.offered("LEN(hero.|"))
        self.assertLessEqual({"first", "FIX"}, set(self.offered("(fi|\n")))
        self.assertEqual(self.offered("y = sco|"), [])
        self.assertEqual(self.offered("+ tw|"), ["TWEEN", "Twice"])
        items = self.at("completion", "hero, al|")["items"]
        self.assertEqual([item["label"] for item in items], ["align", "alpha"])
        self.assertEqual(items[1]["textEdit"]["range"], self.range_of(self.game, "hero, |al|"))
        explained = self.ask("completionItem/resolve", **items[1])
        self.assertIn("Opacity", explained["documentation"]["value"])

    def test_every_word_of_the_language_is_explained(self) -> None:
        self.open(self.game, " ")
        items = self.at("completion", "| ")["items"]
        self.assertGreater(len(items), 200)
        for item in items:
            self.assertIn("documentation", self.ask("completionItem/resolve", **item))

    def test_completion_fits_the_statement(self) -> None:
        for typed, wanted in [
            ("x = 1.|", []),
            ("x = .|", []),
            ("x = &H|", []),
            ("DATA 1, sc|", []),
            ("IF x THEN END ELSE REM sc|", []),
            ('PRINT $"{{sco|', []),
            ("again: GOTO |", ["again"]),
            ("DIM a AS S|", ["SINGLE", "Spot", "STRING"]),
            ("PRINT spo|", ["spots"]),
            ("TWEEN hero, x = 1, _\n y = 2, _\n alp|", ["alpha"]),
            ("TWEEN hero, x = 1 FOR 1 WITH DRAW hero, sco|", ["score"]),
        ]:
            self.open(self.game, GAME + typed.replace("|", ""))
            self.assertEqual(self.offered("END ON\n" + typed), wanted, typed)

    def test_own_names_are_told_from_the_language_s(self) -> None:
        text = 'CONST speed = 2\nSUB Push(time)\n  PRINT "😀"; time; speed; TICK\nEND SUB'
        self.open(self.game, text)
        data = self.at("semanticTokens/full", "|CONST")["data"]
        types = self.abilities["semanticTokensProvider"]["legend"]["tokenTypes"]
        found = [(*data[at : at + 3], types[data[at + 3]]) for at in range(0, len(data), 5)]
        wanted = [(0, 6, 5, "variable"), (1, 4, 4, "function"), (0, 5, 4, "parameter")]
        self.assertEqual(found, [*wanted, (1, 14, 4, "parameter"), (0, 6, 5, "variable")])
        self.assertEqual(data[4::5], [1, 0, 0, 0, 1])

    def test_each_of_several_changes_sees_those_before_it(self) -> None:
        chance = random.Random(1)
        text = ""
        self.open(self.game, text)
        changes = []
        for _ in range(400):
            points = [at for at in range(len(text) + 1) if text[at - 1 : at] != "\r"]
            first = chance.randrange(len(points))
            start, end = points[first], chance.choice(points[first : first + 3])
            added = chance.choice(["", "\n", "\r\n", "😀", "é", "  ", "a\nb"])
            span = {"start": position_after(text[:start]), "end": position_after(text[:end])}
            changes.append({"range": span, "text": added})
            text = text[:start] + added + text[end:]
        # Formatting shows the server's text, once each line is a comment that needs laying out.
        lines = text.replace("\r", "").split("\n")
        for line in reversed(range(len(lines))):
            point = {"line": line, "character": 0}
            changes.append({"range": {"start": point, "end": point}, "text": " '"})
        document = {"uri": self.game}
        parameters = {"textDocument": document, "contentChanges": changes}
        self.client.notify("textDocument/didChange", parameters)
        edits = self.ask("textDocument/formatting", textDocument=document)
        self.assertEqual([edit["newText"] for edit in edits], [f"'{s}".rstrip() for s in lines])

    def test_outline(self) -> None:
        self.open(self.game, GAME)
        symbols = {symbol["name"]: symbol for symbol in self.outline(self.game)}
        self.assertEqual(
            list(symbols), ["Spot", "hp", "spots", "hero", "score", "Reset", 'ON KEY "space"']
        )
        self.assertEqual([each["name"] for each in symbols["Reset"]["children"]], ["score", "done"])
        self.assertEqual(symbols["Reset"]["range"]["end"], {"line": 13, "character": 7})

    def test_formatting(self) -> None:
        self.open("untitled:Untitled-1", 'DO\r\nprint "😀"\r\nLOOP')
        request = {"textDocument": {"uri": "untitled:Untitled-1"}, "options": {}}
        line = self.range_of("untitled:Untitled-1", '|print "😀"|')
        edits = self.ask("textDocument/formatting", **request)
        self.assertEqual(edits, [{"range": line, "newText": '  PRINT "😀"'}])
        self.replace("untitled:Untitled-1", "|LOOP|", "")
        self.assertEqual(self.ask("textDocument/formatting", **request), [])

    def test_every_prefix_of_a_program_is_served(self) -> None:
        for size in range(0, len(GAME), 3):
            self.open(self.game, GAME[:size])
            place = {"textDocument": {"uri": self.game}, "position": position_after(GAME[:size])}
            for method in ("hover", "definition", "formatting"):
                self.ask(f"textDocument/{method}", **place)
            for symbol in self.outline(self.game):
                ends = [symbol[part]["end"] for part in ("selectionRange", "range")]
                self.assertLessEqual(*[(end["line"], end["character"]) for end in ends])

    def test_bad_requests_and_the_end(self) -> None:
        closed = {"textDocument": {"uri": self.game}}
        cases: list[tuple[str, Any, int]] = [
            ("textDocument/rename", {}, -32601),
            ("textDocument/hover", {"textDocument": 1}, -32602),
            ("textDocument/documentSymbol", closed, -32803),
        ]
        for method, parameters, code in cases:
            with self.assertRaises(JsonRpcException) as caught:
                self.ask(method, **parameters)
            self.assertEqual(caught.exception.code, code)
        self.assertIsNone(self.ask("shutdown"))
        self.client.notify("exit")
        self.assertEqual(self.server.wait(PATIENCE), 0)
        self.assertIn("Content-Length", self.call("lsp", typed="hello\n\n", status=2)[1])
        self.assertIn("-32700", self.call("lsp", typed="Content-Length: 1\r\n\r\n{", status=1)[0])
