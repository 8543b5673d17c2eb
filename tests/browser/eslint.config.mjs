// Run from the project's root, with --config.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["assets/web/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  // The test also holds functions that it runs in the page.
  { files: ["tests/browser/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
