import { readdirSync } from "node:fs"
import path from "node:path"
import { expect, it } from "vitest"

// Medusa records every module's migrations in one table, and skips a name that it has seen.
it("gives every migration a name of its own", () => {
  const names = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
    .filter((file) => /migrations.Migration.*\.ts$/.test(file))
    .map((file) => path.basename(file))
  expect(names.length).toBeGreaterThan(10)
  expect(names).toEqual([...new Set(names)])
})
