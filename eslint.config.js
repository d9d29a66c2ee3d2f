import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", ".cache/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["workbench/web/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
