import { existsSync, mkdirSync, readdirSync } from "node:fs"
import path from "node:path"
import { inRoot } from "../paths"

function foldersIn(parent: string, ...below: string[]): string[] {
  return readdirSync(parent)
    .map((name) => path.join(parent, name, ...below))
    .filter((folder) => existsSync(path.join(folder, "index.js")))
}

/** Medusa's migrator makes this folder in any module that has none, and fails on a read-only disk. */
export function makeMigrationFolders(backendBuild: string): void {
  const modules = [
    ...foldersIn(path.join(backendBuild, "src/features"), "module"),
    ...foldersIn(path.join(backendBuild, "src/medusa/providers")),
    ...foldersIn(inRoot("node_modules/@medusajs"), "dist"),
  ]
  for (const folder of modules) mkdirSync(path.join(folder, "migrations"), { recursive: true })
}
