import type { Config } from "@react-router/dev/config"

export default {
  buildDirectory: process.env.STOREFRONT_BUILD_DIR ?? "build",
  // The whole manifest is small, and sending it saves a request before each first visit to a page.
  routeDiscovery: { mode: "initial" },
  future: { v8_middleware: true },
} satisfies Config
