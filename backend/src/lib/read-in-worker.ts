import { on } from "node:events"
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads"
import type { CatalogueFile } from "../domain/import/imported-product"
import { invalid } from "./refusal"

const MAX_HEAP_MEGABYTES = 1024
const PRODUCTS_PER_MESSAGE = 1000
// Under `npm run dev` this file is TypeScript, which a new thread has to be taught to load.
const START = `${__filename.endsWith(".ts") ? `require(${JSON.stringify(require.resolve("tsx/cjs"))});` : ""}
  require(${JSON.stringify(__filename)})`

type Message = CatalogueFile["products"] | Omit<CatalogueFile, "products">

/** A large file takes seconds to read, so a thread of its own keeps the shop answering. */
export async function readInWorker(content: Buffer): Promise<CatalogueFile> {
  const resourceLimits = { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES }
  const worker = new Worker(START, { eval: true, execArgv: [], workerData: content, resourceLimits })
  const products: CatalogueFile["products"] = []
  try {
    for await (const event of on(worker, "message", { close: ["exit"] })) {
      const [message] = event as [Message]
      if (!Array.isArray(message)) return { ...message, products }
      products.push(...message)
    }
    throw new Error("The file's reader ended without an answer")
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error
    throw invalid("The file holds too much to read at once. Split it into smaller files.")
  } finally {
    await worker.terminate()
  }
}

if (!isMainThread) {
  const { products, ...rest } = readCatalogueFile(Buffer.from(workerData as Uint8Array))
  while (products.length > 0) parentPort?.postMessage(products.splice(0, PRODUCTS_PER_MESSAGE))
  parentPort?.postMessage(rest)
}
