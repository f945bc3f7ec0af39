import { execFileSync, spawnSync } from "node:child_process"
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { extract } from "tar"
import { afterAll, expect, test } from "vitest"
import { sourceFiles } from "./build/source-hash"
import { ROOT } from "./paths"

const home = mkdtempSync(path.join(tmpdir(), "packed shop "))
const installed = path.join(home, "node_modules", "lantern-pantry")
const packing = execFileSync("npm", ["pack", "--json", `--pack-destination=${home}`], { cwd: ROOT })
const [{ filename, files }] = JSON.parse(packing.toString())
const packed: string[] = files.map((file) => file.path)
await extract({ file: path.join(home, filename), cwd: home })
mkdirSync(path.dirname(installed))
renameSync(path.join(home, "package"), installed)

afterAll(() => rmSync(home, { recursive: true }))

function node(args: string[], cwd = home) {
  return spawnSync(process.execPath, args, { cwd, encoding: "utf8" })
}

test("the package holds what a start needs, and no tests or secrets", () => {
  const needed = sourceFiles([
    ...["package-lock.json", "medusa-config.js", "tsconfig.json", "backend/src", "cli", "content"],
    ...["storefront/app", "storefront/server", "storefront/public", "storefront/vite.config.ts"],
    ...["storefront/react-router.config.ts", "storefront/tsconfig.json", "storefront/package.json"],
    "storefront/fetch-before-import.ts",
    ...["data/catalogue", "data/pictures", "data/discussions.json", "data/videos.json"],
    "data/vocabulary",
  ])
  expect(needed.filter((file) => !packed.includes(file) && !file.includes("/."))).toEqual([])
  const unwanted = /^tests\/|\.(test|spec)\.|test-rig|(^|\/)\.|node_modules|secrets\.json/
  expect(packed.filter((file) => unwanted.test(file))).toEqual([])
})

test("help and a wrong command are answered before anything is set up", () => {
  const bin = path.join(installed, "cli/main.cjs")
  expect(node([bin, "--help"]).stdout).toMatch(/backup FILE +Saves/)
  expect(node([bin, "test"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"test" is not a command here'),
  })
  expect(existsSync(path.join(home, "content"))).toBe(false)
})

test("content/ is copied once, and is then the owner's", () => {
  const unpack = ["-p", "require(process.argv[1]).unpack()", path.join(installed, "cli/unpack.cjs")]
  const first = node(unpack).stdout
  rmSync(path.join(home, "content/pages/press.mdx"))
  expect(node(unpack, path.join(home, "content")).stdout).toBe(first)

  rmSync(path.join(installed, "README.md"))
  expect(node(unpack).stdout).not.toBe(first)
  const pages = readdirSync(path.join(home, "content/pages"))
  expect(pages).toContain("about.mdx")
  expect(pages).not.toContain("press.mdx")
})
