const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { "eqeqeq": "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["assets/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**", "assets/editors/**"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  // These hand functions to the page.
  { files: ["tests/ports/**", "tests/bench/**"], languageOptions: { globals: globals.browser } },
];
