// Starts `antbasic lsp`, which does all but the first colouring.
const {execFile} = require("node:child_process");
const {homedir} = require("node:os");
const {promisify} = require("node:util");
const {commands, env, window, workspace} = require("vscode");
const {LanguageClient} = require("vscode-languageclient/node");

let client;

async function reportMissing(command, error) {
  const cause = error.code === "ENOENT" ? "was not found" : `did not run (${error.message.trim()})`;
  const message = `"${command}" ${cause}. Install AntBASIC, or say where it is in antbasic.path.`;
  if (await window.showErrorMessage(message, "Open Settings")) {
    // The setting belongs to the machine that the files are on.
    const page = env.remoteName ? "openRemoteSettings" : "openSettings";
    commands.executeCommand(`workbench.action.${page}`, {query : "antbasic.path"});
  }
}

async function stop() {
  // A client whose server has died refuses to stop, and has nothing left to end.
  await client?.dispose().catch(() => {});
  client = undefined;
}

async function restart(sources, outputChannel) {
  await stop();
  const settings = workspace.getConfiguration("antbasic");
  const command = (settings.get("path").trim() || "antbasic").replace(/^~(?=\/)/, homedir);
  const options = {cwd : workspace.workspaceFolders?.[0].uri.fsPath};
  try {
    // The client's own message would name neither the command nor the setting.
    await promisify(execFile)(command, [ "--version" ], {...options, timeout : 30_000});
  } catch (error) {
    reportMissing(command, error); // Not awaited, as the user may never answer.
    return;
  }
  const server = {command, args : [ "lsp", ...settings.get("arguments") ], options};
  client = new LanguageClient("antbasic", "AntBASIC", server, {
    documentSelector : [ "file", "untitled" ].map((scheme) => ({language : "antbasic", scheme})),
    synchronize : {fileEvents : sources},
    outputChannel,
  });
  await client.start().catch(() => {}); // The client has told the user.
}

exports.activate = (context) => {
  const sources = workspace.createFileSystemWatcher("**/*.{bas,bi,BAS,BI}");
  const output = window.createOutputChannel("AntBASIC", {log : true});
  // One at a time, so that quick changes leave one server.
  let started = restart(sources, output);
  const watcher = workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration("antbasic")) {
      started = started.then(() => restart(sources, output));
    }
  });
  context.subscriptions.push(sources, output, watcher);
  return started;
};

exports.deactivate = stop;
