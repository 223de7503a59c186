import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "test-results/", ".cache/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { ignores: ["web/static/"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // The packager joins these into one script. The type checker sees them together, so it checks their names.
    files: ["web/static/js/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
];
