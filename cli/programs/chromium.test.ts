import { mkdtemp, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterEach, beforeEach, expect, it, vi } from "vitest"
import { findOrInstallChromium } from "./chromium"

let folder: string

async function program(name: string, exitCode: number) {
  await writeFile(join(folder, name), `#!/bin/sh\nexit ${exitCode}\n`, { mode: 0o755 })
  return join(folder, name)
}

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "chromium test-"))
  vi.stubEnv("PATH", folder)
  vi.stubEnv("CHROMIUM_PATH", undefined)
})

afterEach(async () => {
  vi.unstubAllEnvs()
  await rm(folder, { recursive: true })
})

it("prefers CHROMIUM_PATH to PATH", async () => {
  await program("chromium", 0)
  const chosen = await program("my-browser", 0)
  vi.stubEnv("CHROMIUM_PATH", chosen)
  expect(await findOrInstallChromium(() => {})).toBe(chosen)
})

it("fails on a wrong CHROMIUM_PATH instead of using another browser", async () => {
  await program("chromium", 0)
  vi.stubEnv("CHROMIUM_PATH", join(folder, "absent"))
  await expect(findOrInstallChromium(() => {})).rejects.toThrow(/CHROMIUM_PATH is .*absent/)
})

it("passes over a browser on PATH that does not run", async () => {
  await program("chromium-browser", 1)
  const working = await program("google-chrome", 0)
  expect(await findOrInstallChromium(() => {})).toBe(working)
})
