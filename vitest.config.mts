import { fileURLToPath } from "node:url"
import { defineConfig } from "vitest/config"

function folder(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url))
}

export default defineConfig({
  resolve: {
    alias: { "~": folder("storefront/app"), "@contracts": folder("backend/src/contracts") },
  },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{backend,cli,data,storefront}/**/*.test.ts"],
          // Only there to end a hang: a busy machine must not fail a test.
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
})
