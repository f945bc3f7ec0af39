import { createRequire } from "node:module"
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads"
import { LRUCache } from "lru-cache"

interface Token {
  surface: string
  reading?: string
}

const IDLE_MS = 10_000
const PATIENCE_MS = 30_000

// The dictionary takes 130 MB, which only the end of a thread gives back. Its source is text so that it runs unbuilt.
const THREAD = `
  const { parentPort, workerData: { dictionary, port, answered } } = require("node:worker_threads")
  const builder = new (require(dictionary).TokenizerBuilder)()
  builder.setDictionary("embedded://ipadic")
  // Splits long compounds, so that each of their words can be found.
  builder.setMode("decompose")
  const tokenizer = builder.build()
  port.on("message", (text) => {
    port.postMessage(tokenizer.tokenize(text).map(({ surface, reading }) => ({ surface, reading })))
    Atomics.add(answered, 0, 1)
    Atomics.notify(answered, 0)
  })
  parentPort.postMessage("ready")`

/** A thread that holds the dictionary, and ends once it has been idle for a while. */
class Dictionary {
  readonly ready: Promise<unknown>
  private readonly port: MessagePort
  private readonly answered = new Int32Array(new SharedArrayBuffer(4))
  private readonly end: () => void
  private idle?: NodeJS.Timeout
  private asked = 0

  constructor(onEnd: () => void) {
    const { port1, port2: port } = new MessageChannel()
    const dictionary = createRequire(__filename).resolve("lindera-wasm-nodejs-ipadic")
    const thread = new Worker(THREAD, {
      eval: true,
      execArgv: [],
      workerData: { dictionary, port, answered: this.answered },
      transferList: [port],
    })
    this.end = (): void => {
      clearTimeout(this.idle)
      onEnd()
      void thread.terminate()
    }
    this.port = port1
    thread.on("error", this.end)
    // Only once it is ready: if a slow start were cut short, whoever waits would wait for good.
    thread.once("message", () => (this.idle = setTimeout(this.end, IDLE_MS).unref()))
    this.ready = new Promise((resolve, reject) => {
      thread.once("message", resolve).once("error", reject)
    }).finally(() => thread.unref())
    // Whoever does not wait for it meets the failure in `tokenize`.
    this.ready.catch(() => undefined)
  }

  tokenize(text: string): Token[] {
    this.idle?.refresh()
    this.port.postMessage(text)
    // A wake-up can belong to the answer before, so the count decides.
    while (Atomics.load(this.answered, 0) === this.asked)
      if (Atomics.wait(this.answered, 0, this.asked, PATIENCE_MS) === "timed-out") {
        // Its late answer would be taken for the next text's.
        this.end()
        throw new Error(`The Japanese dictionary gave no reading of ${text}`)
      }
    this.asked += 1
    return receiveMessageOnPort(this.port)?.message as Token[]
  }
}

let dictionary: Dictionary | undefined

function openDictionary(): Dictionary {
  const opened: Dictionary = (dictionary ??= new Dictionary(() => {
    if (dictionary === opened) dictionary = undefined
  }))
  return opened
}

// So that editing a product's other text does not open the dictionary again.
const readings = new LRUCache<string, string[]>({
  max: 50_000,
  memoMethod: (text) =>
    openDictionary()
      .tokenize(text)
      .map(({ surface, reading }) => (reading && reading !== "*" ? reading : surface)),
})

/** Japanese text as words in kana. A kanji that the dictionary cannot read stays as it is. */
export function readKanji(text: string): string[] {
  return readings.memo(text)
}

/** Opening the dictionary takes half a second, for which `readKanji` would hold up everything else. */
export async function prepareKanji(texts: string[]): Promise<void> {
  if (texts.some((text) => !readings.has(text))) await openDictionary().ready
}
