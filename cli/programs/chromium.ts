import { createRequire } from "node:module"
import { homedir } from "node:os"
import { join, resolve } from "node:path"
import { chromium } from "@playwright/test"
import { Failure } from "../failure"
import { canInstallDebianPackages, hasApt, installDebianPackage } from "./debian"
import { findOnPath, isExecutable } from "./find-on-path"
import { reasonIn, run } from "./run"

/** The whole browser draws its own toolbars for every test, at ten times the cost. */
const HEADLESS_SHELL = "chromium-headless-shell"
const PATH_NAMES = [
  HEADLESS_SHELL,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
]
const MAC_APPS = ["Chromium", "Google Chrome"]

/** The full path of a Chromium for the browser tests, installed first if the machine has none. */
export async function findOrInstallChromium(report: (message: string) => void): Promise<string> {
  const setting = process.env.CHROMIUM_PATH
  if (setting) return checkSetting(resolve(setting))

  const found =
    (await findChromium()) ?? (await installFromDebian(report)) ?? (await download(report))
  if (found) return found

  throw new Failure(
    `The browser tests need Chromium and it could not be installed, so set CHROMIUM_PATH or run: ${installLine()}`,
  )
}

async function checkSetting(path: string): Promise<string> {
  if (await starts(path)) return path
  throw new Failure(
    `CHROMIUM_PATH is ${path}, which is not a program that runs, so correct it or unset it.`,
  )
}

async function findChromium(): Promise<string | undefined> {
  const apps = ["/Applications", join(homedir(), "Applications")].flatMap((folder) =>
    MAC_APPS.map((app) => join(folder, `${app}.app`, "Contents/MacOS", app)),
  )
  for (const path of [...findOnPath(...PATH_NAMES), ...apps, chromium.executablePath()]) {
    if (await starts(path)) return path
  }
  return undefined
}

/** Being there is not enough: Ubuntu ships a stub, and a download may lack its libraries. */
async function starts(path: string): Promise<boolean> {
  return isExecutable(path) && (await run(path, ["--version"])).ok
}

async function installFromDebian(report: (message: string) => void): Promise<string | undefined> {
  if (!(await canInstallDebianPackages())) return undefined
  report("Installing Chromium with apt-get")
  const outcome = await installDebianPackage(HEADLESS_SHELL)
  if (!outcome.ok) report(`apt-get could not install Chromium (${reasonIn(outcome.stderr)})`)
  return findChromium()
}

async function download(report: (message: string) => void): Promise<string | undefined> {
  report("Downloading Playwright's Chromium")
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli")
  const outcome = await run(process.execPath, [playwright, "install", "chromium"])
  if (!outcome.ok) {
    report(`Playwright could not download Chromium (${reasonIn(outcome.stderr + outcome.stdout)})`)
  }
  return findChromium()
}

function installLine(): string {
  if (process.platform === "darwin") return "brew install --cask google-chrome"
  return hasApt() ? `sudo apt-get install ${HEADLESS_SHELL}` : "npx playwright install chromium"
}
