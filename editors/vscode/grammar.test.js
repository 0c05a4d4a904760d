// Runs the grammar in VS Code's own engine.
const assert = require("node:assert");
const fs = require("node:fs");
const path = require("node:path");
const test = require("node:test");
const oniguruma = require("vscode-oniguruma");
const textmate = require("vscode-textmate");

async function loadGrammar() {
  await oniguruma.loadWASM(fs.readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const registry = new textmate.Registry({
    onigLib : Promise.resolve(oniguruma),
    loadGrammar : async () => require("./antbasic.tmLanguage.json"),
  });
  return registry.loadGrammar("source.antbasic");
}

const loading = loadGrammar();

// A line, a token in it, and how that token's innermost scope starts.
const cases = [
  [ "print left$(a$, 2)", "print", "keyword" ],
  [ "print left$(a$, 2)", "left$", "support.function" ],
  [ "printer = remainder", "printer", "variable" ],
  [ "printer = remainder", "remainder", "variable" ],
  [ "PRINT#1, x", "PRINT", "keyword" ],
  [ "speed = 2", "speed", "variable" ],
  [ "TARGET t = BOX(1, 2), color = c$", "color", "variable" ],
  [ "PRINT hero.width", "width", "variable.other.property" ],
  [ "PRINT größe2", "größe2", "variable" ],
  [ "x = &HFF + 1.5E-3", "1.5E-3", "constant.numeric" ],
  [ "10 REM PRINT", "REM PRINT", "comment" ],
  [ "10 REM PRINT", "10", "entity.name.label" ],
  [ "again:", "again", "entity.name.label" ],
  [ `PRINT "it's" ' why`, `"it's"`, "string" ],
  [ `PRINT "it's" ' why`, "' why", "comment" ],
  [ `PRINT $"{{a}} {LEN("}")} end"`, "LEN", "support.function" ],
  [ `PRINT $"{{a}} {LEN("}")} end"`, " end", "string" ],
  [ "DATA O'Brien, for: CLS", "O'Brien", "string" ],
  [ "DATA O'Brien, for: CLS", "for", "string" ],
  [ "DATA O'Brien, for: CLS", "CLS", "support.function" ],
  [ "DATA 1, 2 'sizes", "'sizes", "comment" ],
  [ "SCENE intro", "SCENE", "keyword.control" ],
  [ "END SCENE", "SCENE", "keyword.control" ],
  [ "SCENE intro", "intro", "entity.name.function" ],
];

for (const [line, text, scope] of cases) {
  test(`${text} in ${line}`, async () => {
    const {tokens} = (await loading).tokenizeLine(line, textmate.INITIAL);
    const token = tokens.find((each) => line.slice(each.startIndex, each.endIndex) === text);
    assert.ok(token?.scopes.at(-1).startsWith(scope), JSON.stringify(tokens));
  });
}

test("no scope runs past the end of a line of the examples", async () => {
  const folder = path.join(__dirname, "../../examples");
  const lines =
      fs.readdirSync(folder)
          .filter((name) => name.endsWith(".bas"))
          .flatMap((name) => fs.readFileSync(path.join(folder, name), "utf8").split("\n"));
  for (const line of [...lines, `PRINT $"open {a`, `PRINT "open`]) {
    assert.equal((await loading).tokenizeLine(line, textmate.INITIAL).ruleStack.depth, 1, line);
  }
});

test("lines that open and close blocks", () => {
  const rules = require("./language-configuration.json").indentationRules;
  const matches = ({pattern, flags}, line) => new RegExp(pattern, flags).test(line);
  const lines = {
    opens : [
      "if a then ' why", "FOR i = 1 TO 3: PRINT i", `WHILE k$ <> "'"`, "DO", "DEF FNa(x)",
      `ON "goto:door"`, "SUB Go(n)"
    ],
    closes : [ "next i", "LOOP UNTIL done", "END ON", "ENDIF" ],
    both : [ "ELSE", "ELSEIF a THEN", `CASE ":": PRINT` ],
    neither : [
      "IF a THEN b ' or then", "FOR i = 1 TO 3: NEXT", "DO: LOOP", "DEF FNa(x) = x", "ON a GOTO 10",
      "scene.x = 1", `type$ = "a"`, "loop.x += 1", "endless = 1", "END"
    ],
  };
  for (const [kind, listed] of Object.entries(lines)) {
    for (const line of listed) {
      const opens = matches(rules.increaseIndentPattern, line);
      const closes = matches(rules.decreaseIndentPattern, line);
      assert.equal(opens ? (closes ? "both" : "opens") : (closes ? "closes" : "neither"), kind,
                   line);
    }
  }
});
