import { Console } from "node:console"
import { readFile, stat } from "node:fs/promises"
import path from "node:path"
import { createInterface } from "node:readline"
import { Readable } from "node:stream"
import type { ReadableStream } from "node:stream/web"
import { parseArgs } from "node:util"
import type { ImportReport } from "../../backend/src/contracts/import"
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES } from "../../backend/src/contracts/import"
import type { ImportEvent } from "../../backend/src/contracts/import-job"
import { Failure } from "../failure"
import { asTyped, commandLine } from "../paths"
import { report } from "../report"
import { askBackend } from "../shop/ask-backend"
import { loadSettings } from "../shop/settings"
import { withBackend } from "../shop/with-backend"

const USAGE = commandLine("import", "FILE [--dry-run] [--json] [--no-pictures]")
const CUT_SHORT = "The import was cut short. Run it again to finish it."
const FLAG = { type: "boolean", default: false } as const

interface Request {
  file: string
  dryRun: boolean
  json: boolean
  pictures: boolean
}

function readArguments(args: string[]): Request {
  const options = { "dry-run": FLAG, json: FLAG, "no-pictures": FLAG }
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true })
  for (const token of tokens) {
    if (token.kind === "option" && (!Object.hasOwn(options, token.name) || token.inlineValue))
      throw new Failure(`"${args[token.index]}" is not an option here: ${USAGE}`)
  }
  const [file] = positionals
  if (!file || positionals.length > 1) throw new Failure(`Name one file: ${USAGE}`)
  // Typed without the "--", this flag goes to npm, and a rehearsal must not become the real thing.
  const dryRun = values["dry-run"] === true || process.env.npm_config_dry_run === "true"
  return {
    file: asTyped(file),
    dryRun,
    json: values.json === true,
    pictures: !values["no-pictures"],
  }
}

async function readCatalogue(file: string): Promise<Buffer<ArrayBuffer>> {
  const facts = await stat(file).catch(() => null)
  if (!facts?.isFile()) throw new Failure(`There is no file at ${file}.`)
  if (facts.size > MAX_IMPORT_BYTES) throw new Failure(FILE_TOO_LARGE)
  return readFile(file).catch((error: Error) => {
    throw new Failure(`${file} could not be read: ${error.message}`)
  })
}

async function* eventsOf({ body }: Response): AsyncGenerator<ImportEvent> {
  try {
    const input = Readable.fromWeb(body as ReadableStream)
    for await (const line of createInterface({ input })) yield JSON.parse(line) as ImportEvent
  } catch {
    throw new Failure(CUT_SHORT)
  }
}

async function follow(reply: Response): Promise<ImportReport> {
  if (!reply.ok) throw new Failure(((await reply.json()) as { message: string }).message)
  let tenthsShown = 0
  for await (const event of eventsOf(reply)) {
    if ("report" in event) return event.report
    if ("failure" in event) throw new Failure(event.failure)
    const { done, total } = event.progress
    const tenths = Math.floor((done * 10) / total)
    if (tenths > tenthsShown && done < total) report(`${done} of ${total} products`)
    tenthsShown = tenths || 0
  }
  throw new Failure(CUT_SHORT)
}

function describe(outcome: ImportReport, dryRun: boolean): string {
  const { created, updated, unchanged, warnings, errors } = outcome
  const lines = (kind: string, notes: ImportReport["errors"]): string[] =>
    notes.map(({ row, column, message }) => {
      const place = [kind, row && `row ${row}`, column].filter(Boolean).join(", ")
      // A cell's control characters would be commands to the terminal.
      return `${place}: ${message}`.replace(/\p{Cc}/gu, " ")
    })
  const refused = new Set(errors.map(({ row }) => row)).size
  return [
    ...lines("Warning", warnings),
    ...lines("Refused", errors),
    ...(dryRun ? ["Dry run: nothing was changed."] : []),
    `Products: ${created} created, ${updated} updated, ${unchanged} unchanged. Rows refused: ${refused}.`,
  ].join("\n")
}

export async function importCatalogue(args: string[]): Promise<number> {
  const { file, dryRun, json, pictures } = readArguments(args)
  if (json) globalThis.console = new Console(process.stderr)
  const content = await readCatalogue(file)
  const settings = loadSettings()
  const query = new URLSearchParams({
    name: path.basename(file),
    dryRun: String(dryRun),
    pictures: String(pictures),
  })

  return withBackend(settings, { rulesOutDemo: !dryRun }, async (signal) => {
    const route = `catalogue/import?${query.toString()}`
    const outcome = await follow(
      await askBackend(settings.SHOP_DATA_DIR, "POST", route, { body: content, signal }),
    )
    const text = json ? JSON.stringify(outcome) : describe(outcome, dryRun)
    await new Promise((resolve) => process.stdout.write(`${text}\n`, resolve))
    return outcome.errors.length > 0 ? 1 : 0
  })
}
