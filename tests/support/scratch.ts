import { execFileSync } from "node:child_process"
import { existsSync } from "node:fs"
import path from "node:path"
import { inject } from "vitest"
import { ScratchShop } from "../../cli/shop/scratch-shop"

/** With the template's compiled content and, unless it is to be restored into, its empty tables. */
export async function createScratch({ withTables = true } = {}) {
  const [shop, template] = [await ScratchShop.create(), inject("template")]
  // A cluster that had to be made outside its data folder cannot be copied.
  const isCopied = withTables && existsSync(path.join(template, "postgres"))
  const parts = ["cache", ...(isCopied ? ["postgres", "secrets.json"] : [])]
  // Node's own copy would not keep PostgreSQL's user as the owner.
  execFileSync("cp", ["-Rp", ...parts.map((part) => path.join(template, part)), shop.dataDir])
  return shop
}
