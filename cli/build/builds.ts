import { copyFileSync, readFileSync, writeFileSync } from "node:fs"
import path from "node:path"
import { build } from "esbuild"
import { inRoot } from "../paths"
import { report } from "../report"
import { runToEnd } from "../shop/child"
import { ensureBuild } from "./build-store"
import { compressAssets } from "./compress-assets"
import { hashFiles, sourceFiles } from "./source-hash"

const ADMIN_SOURCE = "backend/src/admin"
const CONFIG = "medusa-config.js"
const PACKAGE = "backend/package.json"
const CONTRACTS = "backend/src/contracts"
const PICTURE_FETCHER = "backend/src/platform/pictures"

function hashWithTools(files: string[]): string {
  return hashFiles([...files, ...sourceFiles(["package-lock.json", "cli/build"])])
}

/** File by file, because Medusa finds routes, jobs and modules by their paths. Types are `npm test`'s job. */
export function buildBackend(): Promise<string> {
  const files = sourceFiles(["backend/src"]).filter(
    (file) => !file.startsWith(ADMIN_SOURCE) && /\.tsx?$/.test(file),
  )
  return ensureBuild("backend", hashWithTools([...files, CONFIG, PACKAGE]), async (folder) => {
    report("Building the backend")
    // A copy, so that a backend restarted after a `git pull` still matches its modules.
    copyFileSync(inRoot(CONFIG), path.join(folder, CONFIG))
    const builtImports = readFileSync(inRoot(PACKAGE), "utf8").replaceAll('.ts"', '.js"')
    writeFileSync(path.join(folder, "package.json"), builtImports)
    await build({
      entryPoints: files.map((file) => inRoot(file)),
      outbase: inRoot("backend"),
      outdir: folder,
      platform: "node",
      format: "cjs",
      jsx: "automatic",
      target: "node20",
    })
  })
}

export function buildAdmin(signal: AbortSignal): Promise<string> {
  const hash = hashWithTools([...sourceFiles([ADMIN_SOURCE, CONTRACTS]), CONFIG])
  return ensureBuild("admin", hash, async (folder) => {
    report("Building the dashboard")
    await runToEnd(
      {
        name: "The dashboard's build",
        file: inRoot("cli/build/bundle-admin.ts"),
        cwd: folder,
        env: { NODE_ENV: "production", BACKEND_DIR: await buildBackend() },
        log: path.join(folder, "build.log"),
      },
      signal,
    )
  })
}

export function buildStorefront(signal: AbortSignal): Promise<string> {
  const sources = [
    "app",
    "server",
    "public",
    "vite.config.ts",
    "fetch-before-import.ts",
    "react-router.config.ts",
  ]
  const hash = hashWithTools(
    sourceFiles([...sources.map((source) => `storefront/${source}`), CONTRACTS, PICTURE_FETCHER]),
  )
  return ensureBuild("storefront", hash, async (folder) => {
    report("Building the storefront")
    writeFileSync(path.join(folder, "package.json"), '{ "type": "module" }')
    await runToEnd(
      {
        name: "The storefront's build",
        file: inRoot("node_modules/.bin/react-router"),
        args: ["build"],
        cwd: inRoot("storefront"),
        env: { NODE_ENV: "production", STOREFRONT_BUILD_DIR: path.join(folder, "app") },
        log: path.join(folder, "build.log"),
      },
      signal,
    )
    await compressAssets(path.join(folder, "app/client/assets"))
    await build({
      entryPoints: [inRoot("storefront/server/main.ts")],
      outfile: path.join(folder, "main.js"),
      bundle: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: "node20",
    })
  })
}
