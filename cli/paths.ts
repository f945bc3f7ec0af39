import path from "node:path"
import { fileURLToPath } from "node:url"

export const ROOT = path.dirname(path.dirname(fileURLToPath(import.meta.url)))

/** Where the owner's .env, content/ and data are. It differs from ROOT only in an installed package. */
export const HOME = process.env.SHOP_HOME ?? ROOT

/** npm runs scripts from the project's root, and notes in INIT_CWD where it was called from. */
export function asTyped(file: string): string {
  return path.resolve(process.env.INIT_CWD ?? process.cwd(), file)
}

export function inRoot(...parts: string[]): string {
  return path.join(ROOT, ...parts)
}
