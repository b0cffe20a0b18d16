// Run from the top of the repository, by scripts/lint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/", ".tools/", "tests/output/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "max-len": ["error", 120], "no-var": "error", "prefer-const": "error" },
  },
  { files: ["web/js/*.js"], languageOptions: { globals: { ...globals.browser, merelsGuard: "readonly" } } },
  { files: ["web/js/sw.js"], languageOptions: { sourceType: "script", globals: { __RELEASE__: "readonly" } } },
  // Tests run in Node, and hand functions to the page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
