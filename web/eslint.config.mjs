import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // iOS 15 knows no later syntax. tsconfig.json holds the built-in functions to the same year.
  { files: ["*.js"], languageOptions: { ecmaVersion: 2021 } },
  { files: ["*.js"], ignores: ["*worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["*worker.js"], languageOptions: { globals: globals.worker } },
  // Tests run in Node.js, and send functions to run in the page.
  { files: ["test/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
