import { once } from "node:events"
import { Worker } from "node:worker_threads"
import type { Worksheet } from "./rules/read/workbook-records"

const READER = `
  const { parentPort, workerData: { library, bytes } } = require("node:worker_threads")
  require(library)(new Uint8Array(bytes).buffer).then((sheets) => parentPort.postMessage(sheets))`

/** The library parses a sheet without a pause, so on the shop's own thread it would hold up pages. */
export async function readWorkbook(bytes: Buffer): Promise<Worksheet[]> {
  const workerData = { library: require.resolve("read-excel-file/universal"), bytes }
  const worker = new Worker(READER, { eval: true, execArgv: [], workerData })
  const [sheets] = (await once(worker, "message")) as [Worksheet[]]
  return sheets
}
