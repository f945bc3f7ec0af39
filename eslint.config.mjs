import js from "@eslint/js"
import jsxA11y from "eslint-plugin-jsx-a11y"
import reactHooks from "eslint-plugin-react-hooks"
import { defineConfig, globalIgnores } from "eslint/config"
import globals from "globals"
import typescript from "typescript-eslint"
import { layers } from "./lint/layers.mjs"
import { medusaTables } from "./lint/medusa-tables.mjs"
import { noCircles } from "./lint/no-circles.mjs"

const TESTS = ["tests/**", "**/*.test.ts", "**/test-rig.ts"]
const REACT = ["storefront/app/**/*.{ts,tsx}", "backend/src/admin/**/*.{ts,tsx}"]

export default defineConfig(
  globalIgnores(["**/.*/", "storefront/build/", "test-results/"]),
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error", "no-duplicate-imports": "error" },
  },
  { files: ["**/*.{js,cjs,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.js"], languageOptions: { sourceType: "commonjs" } },
  {
    files: ["**/*.{ts,tsx,mts}"],
    extends: [typescript.configs.recommended],
    rules: {
      "@typescript-eslint/no-unused-vars": [
        "error",
        { ignoreRestSiblings: true, argsIgnorePattern: "^_" },
      ],
    },
  },
  {
    files: ["{backend,cli,data,storefront}/**/*.{ts,tsx}"],
    ignores: TESTS,
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-misused-promises": "error",
    },
  },
  {
    files: REACT,
    extends: [reactHooks.configs.flat.recommended, jsxA11y.flatConfigs.recommended],
    rules: {
      "jsx-a11y/label-has-associated-control": ["error", { depth: 3 }],
      // A log that scrolls must be reachable by keyboard.
      "jsx-a11y/no-noninteractive-tabindex": ["error", { roles: ["tabpanel", "log"] }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    plugins: {
      shop: { rules: { layers, "no-circles": noCircles, "medusa-tables": medusaTables } },
    },
    rules: { "shop/layers": "error", "shop/no-circles": "error" },
  },
  {
    files: ["{backend,cli}/**/*.{ts,tsx}"],
    ignores: [...TESTS, "backend/src/{medusa,admin}/**", "cli/bench/**"],
    rules: { "shop/medusa-tables": "error" },
  },
  {
    files: ["backend/src/{contracts,**/rules}/**"],
    rules: { "no-restricted-globals": ["error", "fetch", "process"] },
  },
)
