// Starts `snowstack lsp` for levels and replays.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

const SETTING = "snowstack.program";

/** @type {LanguageClient | undefined} */
let client;

/** @param {string} command */
async function askForProgram(command) {
  const message = `Cannot run '${command} lsp'. Put the game's path in the setting ${SETTING}.`;
  if (await vscode.window.showErrorMessage(message, "Open the setting"))
    await vscode.commands.executeCommand("workbench.action.openSettings", SETTING);
}

async function stop() {
  if (client?.isRunning()) await client.dispose();
}

async function start() {
  await stop();
  const command = vscode.workspace.getConfiguration().get(SETTING, "");
  client = new LanguageClient("snowstack", "Snowstack", { command, args: ["lsp"] }, {
    documentSelector: [{ language: "snowstack" }],
  });
  client.start().catch(() => askForProgram(command));
}

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  context.subscriptions.push(vscode.workspace.onDidChangeConfiguration(
    (change) => change.affectsConfiguration(SETTING) && start()));
  return start();
};

exports.deactivate = stop;
