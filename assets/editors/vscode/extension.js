// Starts `snowstack lsp` for levels and replays.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = vscode.workspace.getConfiguration("snowstack").get("program");
  client = new LanguageClient("snowstack", "Snowstack", { command, args: ["lsp"] }, {
    documentSelector: [{ language: "snowstack" }],
  });
  return client.start().catch(() => vscode.window.showErrorMessage(
    `Cannot run '${command} lsp'. Put the game's path in the setting snowstack.program.`));
};

exports.deactivate = () => client?.stop();
