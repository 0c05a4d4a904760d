// Activates the extension with stand-ins for VS Code and its language client.
const assert = require("node:assert");
const Module = require("node:module");
const test = require("node:test");

test("a missing command is named, and mending the setting starts one server", async () => {
  const settings = {path : "~/no such folder/antbasic", arguments : [ "--allow", "lib" ]};
  const errors = [];
  const running = new Set();
  let changed;
  let noteStart;
  const started = new Promise((resolve) => noteStart = resolve);
  const standIns = {
    "vscode" : {
      window : {
        createOutputChannel : (name, options) => options,
        showErrorMessage(message) { errors.push(message); }
      },
      workspace : {
        createFileSystemWatcher() {},
        getConfiguration : () => ({get : (name) => settings[name]}),
        onDidChangeConfiguration(listener) { changed = listener; },
      },
    },
    "vscode-languageclient/node" : {
      LanguageClient : class {
        constructor(id, name, server, {outputChannel}) {
          assert.ok(outputChannel.log, "the client writes only to a log channel");
          this.server = server;
        } async start() { noteStart(running.add(this.server)); } async dispose() {
          running.delete(this.server);
        }
      },
    },
  };
  const load = Module.prototype.require;
  test.mock.method(Module.prototype, "require",
                   function(name) { return standIns[name] ?? load.call(this, name); });

  const extension = require("./extension.js");
  await extension.activate({subscriptions : []});
  assert.match(errors.join(), /^"\/.*no such folder\/antbasic" was not found.*antbasic\.path/);
  assert.equal(running.size, 0);

  settings.path = process.execPath; // It too has a --version.
  changed({affectsConfiguration : () => true});
  await started;
  assert.deepEqual([...running ].map(({args}) => args), [ [ "lsp", "--allow", "lib" ] ]);
  await extension.deactivate();
  assert.deepEqual([ running.size, errors.length ], [ 0, 1 ]);
});
