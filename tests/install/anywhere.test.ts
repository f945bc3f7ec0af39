import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { appendFileSync, chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import path from "node:path"
import { createInterface } from "node:readline"
import { pathToFileURL } from "node:url"
import { expect, onTestFinished, test } from "vitest"
import { removeCluster } from "../../cli/database/open-database"
import { ROOT } from "../../cli/paths"
import { freePort } from "../../cli/programs/free-port"
import { SETTING_NAMES } from "../../cli/shop/settings"
import { Admin } from "../support/admin"
import { call, Shop } from "../support/shop"
import { Shopper } from "../support/shopper"

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !SETTING_NAMES.includes(name)),
)

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, env, encoding: "utf8" }).trim()
}

const SOURCES = {
  "a tarball": (home: string) => `./${run(home, "npm", "pack", "--silent", ROOT)}`,
  // Git gives the last commit, without any changes since.
  "a git URL": () => `git+${pathToFileURL(ROOT)}`,
}

test.each(Object.entries(SOURCES))("installed from %s, a shop sells", async (_name, source) => {
  const home = mkdtempSync(path.join(tmpdir(), "my shop "))
  chmodSync(home, 0o711)
  const port = await freePort()
  const shop = new Shop(`http://localhost:${port}`, path.join(home, ".shop"))
  onTestFinished(async () => {
    await removeCluster(shop.dataDir)
    rmSync(home, { recursive: true })
  })
  writeFileSync(path.join(home, "package.json"), "{}")
  writeFileSync(path.join(home, ".env"), `PORT=${port}`)
  run(home, "npm", "install", source(home))

  const start = spawn("npx", ["--no", "lantern-pantry"], {
    cwd: home,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    detached: true,
  })
  const ended = once(start, "close")
  onTestFinished(async () => {
    if (start.exitCode === null) process.kill(-start.pid!, "SIGINT")
    await ended
  })
  for await (const line of createInterface(start.stdout)) if (line.includes("Ctrl-C")) break
  start.stdout.resume()

  const [admin, shopper] = [new Admin(shop), new Shopper(shop)]
  const product = await admin.addProduct()
  const page = (address: string) => call(shop.url + address, {})
  await expect.poll(async () => (await page(`/product/${product.slug}`)).status).toBe(200)
  await shopper.add(product)
  await shopper.buy()
  expect(await admin.orderIdsOf(shopper.email)).toHaveLength(1)

  // Tailwind finds no classes in sources that it takes for ignored.
  const [styles] = /\/assets\/[\w-]+\.css/.exec((await page("/")).body)!
  expect((await page(styles)).body).toContain(".flex{")

  appendFileSync(path.join(home, "content/pages/about.mdx"), "\nFounded on a Tuesday.\n")
  run(home, "npx", "--no", "lantern-pantry", "content:sync")
  await expect.poll(async () => (await page("/about")).body).toContain("Founded on a Tuesday.")
})
