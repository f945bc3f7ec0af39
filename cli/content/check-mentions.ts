import { existsSync } from "node:fs"
import { readdir, readFile } from "node:fs/promises"
import path from "node:path"
import { Failure } from "../failure"
import { inRoot } from "../paths"
import { askBackend } from "../shop/ask-backend"
import { isDataDirInUse } from "../shop/lock"
import { loadSettings } from "../shop/settings"
import type { Fault } from "./fault"
import type { Content } from "./read-content"

export interface Catalogue {
  name: string
  has: (handle: string) => boolean | Promise<boolean>
}

async function demoCatalogue(): Promise<Catalogue> {
  const folder = inRoot("data", "catalogue", "products")
  const handles = new Set<string>()
  for (const file of (await readdir(folder)).filter((name) => name.endsWith(".json"))) {
    const products = JSON.parse(await readFile(path.join(folder, file), "utf8")) as {
      handle: string
    }[]
    for (const { handle } of products) handles.add(handle)
  }
  return { name: "the demo catalogue", has: (handle) => handles.has(handle) }
}

/** The shop's own products if it is running, and otherwise those in data/. */
export async function openCatalogue(): Promise<Catalogue> {
  const { SHOP_DATA_DIR: dataDir } = loadSettings()
  if (!existsSync(dataDir) || !(await isDataDirInUse(dataDir))) return demoCatalogue()
  return {
    name: "the running shop's catalogue",
    has: async (handle): Promise<boolean> => {
      const { ok, status } = await askBackend(dataDir, "GET /shop/products/:id", { id: handle })
      if (!ok && status !== 404) throw new Failure(`The shop answered with error ${status}.`)
      return ok
    },
  }
}

export async function checkMentions(
  { mentions, recipes, faults }: Content,
  catalogue: Catalogue,
): Promise<Fault[]> {
  const found: Fault[] = []
  for (const { kind, id, file, line } of mentions) {
    if (kind === "product" && !(await catalogue.has(id)))
      found.push({ file, line, message: `There is no product "${id}" in ${catalogue.name}.` })
    const recipeFile = `recipes/${id}.mdx`
    const isRecipe =
      recipes.some(({ slug }) => slug === id) || faults.some((fault) => fault.file === recipeFile)
    if (kind === "recipe" && !isRecipe)
      found.push({
        file,
        line,
        message: `There is no recipe "${id}": ${recipeFile} does not exist.`,
      })
  }
  return found
}
