import { defineConfig } from "@playwright/test"

export default defineConfig({
  testDir: "tests/e2e",
  workers: 2,
  retries: 0,
  // Only there to end a hang: a busy machine must not fail a test.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  use: {
    baseURL: process.env.TEST_SHOP_URL,
    viewport: { width: 1360, height: 900 },
    locale: "en-GB",
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
    screenshot: "only-on-failure",
    actionTimeout: 30_000,
  },
})
