const { spawnSync } = require("node:child_process")
const fs = require("node:fs")
const path = require("node:path")

const root = path.dirname(__dirname)
const installLock = path.join(root, ".build", "installing")

function readJson(...file) {
  try {
    return JSON.parse(fs.readFileSync(path.join(...file), "utf8"))
  } catch {
    return null
  }
}

// npm writes its own record last, so an install that was cut short never passes.
function isInstalled() {
  const wanted = readJson(root, "package-lock.json").packages
  const present = readJson(root, "node_modules", ".package-lock.json")?.packages ?? {}
  return Object.entries(wanted).every(
    ([name, { version, optional }]) => !name || optional || present[name]?.version === version,
  )
}

function isAnotherInstallRunning() {
  const pid = readJson(installLock)
  try {
    return Boolean(pid) && pid !== process.pid && process.kill(pid, 0)
  } catch {
    return false
  }
}

function fail(message) {
  console.error(message)
  process.exit(1)
}

function install() {
  if (isAnotherInstallRunning()) {
    fail(`Another start is still installing packages here: wait for it, or delete ${installLock}.`)
  }
  fs.mkdirSync(path.dirname(installLock), { recursive: true })
  fs.writeFileSync(installLock, String(process.pid))
  // With --json, the standard output is for the JSON alone.
  const output = process.argv.includes("--json") ? 2 : 1
  fs.writeSync(output, "• Installing packages, which takes a minute or two\n")
  // No package that we use needs its install script, and Medusa's reports home.
  const flags = ["--ignore-scripts", "--include=dev", "--prefer-offline", "--loglevel=error"]
  const { status, signal } = spawnSync("npm", ["ci", "--no-audit", "--no-fund", ...flags], {
    cwd: root,
    stdio: [0, output, 2],
  })
  fs.rmSync(installLock, { force: true })
  if (signal) process.exit(130)
  if (status !== 0) fail("The packages could not be installed: npm's own message above says why.")
}

process.env.MEDUSA_DISABLE_TELEMETRY = "true"
if (!isInstalled()) install()
import("tsx/esm/api").then(({ register }) => {
  register()
  require("tsx/cjs")
  return import("./run.ts")
})
