import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"

function folder(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url))
}

// Some of these stop the backend or Stripe, so they take turns.
const againstOneShop = {
  fileParallelism: false,
  isolate: false,
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 60_000, interval: 100 } },
}

export default defineConfig({
  resolve: {
    alias: { "~": folder("storefront/app"), "#contracts": folder("backend/src/contracts") },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{backend,cli,data,lint,storefront}/**/*.test.ts"],
          // Loading every module afresh for each file would double the time.
          isolate: false,
          // Only there to end a hang: a busy machine must not fail a test.
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      { extends: true, test: { name: "api", include: ["tests/api/*.test.ts"], ...againstOneShop } },
      {
        extends: true,
        test: {
          name: "lifecycle",
          include: ["tests/lifecycle/*.test.ts"],
          globalSetup: "tests/lifecycle/set-up.ts",
          ...againstOneShop,
          testTimeout: 600_000,
        },
      },
      ...["soak", "install"].map((name) => ({
        extends: true as const,
        test: {
          name,
          include: [`tests/${name}/*.test.ts`],
          ...againstOneShop,
          testTimeout: 3_600_000,
        },
      })),
    ],
  },
})
