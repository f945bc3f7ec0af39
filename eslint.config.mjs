import js from "@eslint/js"
import jsxA11y from "eslint-plugin-jsx-a11y"
import reactHooks from "eslint-plugin-react-hooks"
import { defineConfig, globalIgnores } from "eslint/config"
import globals from "globals"
import typescript from "typescript-eslint"

const TESTS = ["tests/**", "**/*.test.ts", "**/test-rig.ts"]
const REACT = ["storefront/app/**/*.{ts,tsx}", "backend/src/admin/**/*.{ts,tsx}"]
const DEEPEST_FOLDER = 8

/**
 * Restricts what `folder` imports. `forbidden` is given a pattern for the "../" steps that lead out
 * of it, which depend on how deep the importing file lies.
 */
function restrict(folder, forbidden, name = "*.{ts,tsx}") {
  return Array.from({ length: DEEPEST_FOLDER }, (_, depth) => ({
    files: [`${folder}/${"*/".repeat(depth)}${name}`],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": ["error", { patterns: forbidden(`(\\.\\./){${depth + 1}}`) }],
    },
  }))
}

const ONLY_CONTRACTS = {
  regex: "(^|/)backend/(?!src/contracts/)|^#contracts/\\.\\.",
  message: "The storefront takes nothing from the backend but its contracts.",
}
const ONLY_SERVER_FILES = {
  regex: "(^|/)backend\\.server$",
  allowTypeImports: true,
  message: "Only a *.server.ts file under features/ or lib/ calls the backend.",
}

function storefrontLayer(layer, below, { callsBackend = false } = {}) {
  const folder = `storefront/app/${layer}`
  const order = (out) => ({
    regex: `^(~/|${out})(?!(${[layer, ...below].join("|")})(/|$))`,
    message: "Imports run one way: routes → layout → features → ui and lib.",
  })
  return [
    restrict(folder, (out) => [order(out), ONLY_CONTRACTS, ONLY_SERVER_FILES]),
    callsBackend ? restrict(folder, (out) => [order(out), ONLY_CONTRACTS], "*.server.ts") : [],
  ]
}

const importRules = [
  restrict("backend/src/contracts", (out) => [
    { regex: `^(${out}|(?!zod$|\\.))`, message: "Contracts import only zod and each other." },
  ]),
  restrict("backend/src/domain", (out) => [
    { regex: `^${out}(?!contracts/)`, message: "The domain imports only itself and contracts." },
    // Search uses node:module to load its dictionaries when they are first needed.
    { regex: "^(node:(?!(module|util)$)|@medusajs/)", message: "The domain does no I/O." },
    {
      regex: "^(fs|net|https?|pg|express|stripe|nodemailer)(/|$)",
      message: "The domain does no I/O.",
    },
  ]),
  {
    files: ["backend/src/{contracts,domain}/**"],
    rules: { "no-restricted-globals": ["error", "fetch", "process"] },
  },
  restrict("backend/src/modules/*", (out) => [
    {
      regex: `^${out}(?!\\.\\./(contracts/|domain/|lib/|environment$))`,
      message:
        "A module imports only contracts, domain, lib and environment: never another module.",
    },
  ]),
  restrict("backend/src/admin", (out) => [
    {
      regex: `^${out}(?!contracts/)`,
      message: "The dashboard takes only contracts from the backend.",
    },
  ]),
  restrict("storefront", () => [ONLY_CONTRACTS, ONLY_SERVER_FILES]),
  restrict("storefront/server/pictures", () => [
    { ...ONLY_CONTRACTS, regex: "(^|/)backend/(?!src/(contracts|platform/pictures)/)" },
  ]),
  storefrontLayer("routes", ["layout", "features", "ui", "lib"]),
  storefrontLayer("layout", ["features", "ui", "lib"]),
  storefrontLayer("features", ["ui", "lib"], { callsBackend: true }),
  storefrontLayer("ui", ["lib"]),
  storefrontLayer("lib", [], { callsBackend: true }),
]

export default defineConfig(
  globalIgnores(["**/.*/", "storefront/build/", "test-results/"]),
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: { eqeqeq: "error" },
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
  importRules,
)
