import { createRequire } from "node:module"
import type { build } from "@medusajs/admin-bundler"
import type { ConfigModule } from "@medusajs/framework/types"
import { inRoot } from "../paths"

// Runs in a process of its own, in the folder to build into. This is the dashboard's half of
// `medusa build`, which would also type-check the backend on every change.
const require = createRequire(import.meta.url)
const target = process.cwd()
process.chdir(process.env.BACKEND_DIR ?? "")
const { admin } = require(inRoot("medusa-config.js")) as ConfigModule
process.chdir(target)

await (require("@medusajs/admin-bundler") as { build: typeof build }).build({
  ...admin,
  sources: [inRoot("backend/src/admin")],
  plugins: ["@medusajs/draft-order/admin"],
  outDir: "app",
})
process.exit(0)
