// Starts `antbasic lsp`, which does all but the colouring.
const {workspace} = require("vscode");
const {LanguageClient} = require("vscode-languageclient/node");

let client;

exports.activate = (context) => {
  const settings = workspace.getConfiguration("antbasic");
  const server = {command : settings.get("path"), args : [ "lsp", ...settings.get("arguments") ]};
  const sources = workspace.createFileSystemWatcher("**/*.{bas,bi,BAS,BI}");
  context.subscriptions.push(sources);
  client = new LanguageClient("antbasic", "AntBASIC", server, {
    documentSelector : [ "file", "untitled" ].map((scheme) => ({language : "antbasic", scheme})),
    synchronize : {fileEvents : sources},
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
