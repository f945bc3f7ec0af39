import { cpSync } from "node:fs"
import path from "node:path"
import { readContent } from "../../cli/content/read-content"
import { CONTENT, inRoot } from "../../cli/paths"
import { ScratchShop } from "../../cli/shop/scratch-shop"

/** Compiling content/ takes each new shop seconds. The main test shop does it, and these share one go. */
export async function createScratch() {
  const [shop, cache] = [await ScratchShop.create(), inRoot(".build", "compiled-content")]
  await readContent(CONTENT, cache)
  cpSync(cache, path.join(shop.dataDir, "cache", "content"), { recursive: true })
  return shop
}
