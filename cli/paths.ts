import path from "node:path"
import { fileURLToPath } from "node:url"

export const ROOT = path.dirname(path.dirname(fileURLToPath(import.meta.url)))

/** Where the owner's .env, content/ and data are. It differs from ROOT only in an installed package. */
export const HOME = process.env.SHOP_HOME ?? ROOT

export const CONTENT = path.join(HOME, "content")

export const IS_INSTALLED = path.basename(path.dirname(ROOT)) === ".lantern-pantry"

/** A command as this shop's owner would type it. */
export function commandLine(name: string, args = ""): string {
  if (IS_INSTALLED) return `npx lantern-pantry ${name} ${args}`.trim()
  return `npm run ${name}${args && ` -- ${args}`}`
}

/** npm runs scripts from the project's root, and notes in INIT_CWD where it was called from. */
export function asTyped(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? process.cwd(), file)
}

export function inRoot(...parts: string[]): string {
  return path.join(ROOT, ...parts)
}
