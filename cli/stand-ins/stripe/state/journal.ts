import { appendFileSync, chmodSync, mkdirSync, readFileSync, truncateSync } from "node:fs"
import { dirname } from "node:path"
import { Failure } from "../../../failure"

type Journal<Entry> = { entries: Entry[]; append(entry: Entry): void }

/** A file of one JSON entry a line. An entry counts once its newline is written. */
export function openJournal<Entry>(file: string): Journal<Entry> {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  appendFileSync(file, "", { mode: 0o600 })
  chmodSync(file, 0o600)

  const content = readFileSync(file)
  let size = content.lastIndexOf("\n") + 1
  const lines = content.toString("utf8", 0, size).split("\n").slice(0, -1)
  const entries = lines.map((line, index): Entry => {
    try {
      return JSON.parse(line)
    } catch {
      throw new Failure(
        `Line ${index + 1} of ${file} is damaged. Delete the file to forget all demo payments.`,
      )
    }
  })
  // Left in place, a torn last line would run into the next entry.
  truncateSync(file, size)

  function append(entry: Entry): void {
    const line = `${JSON.stringify(entry)}\n`
    try {
      appendFileSync(file, line, { mode: 0o600 })
    } catch (error) {
      truncateSync(file, size)
      throw error
    }
    size += Buffer.byteLength(line)
  }

  return { entries, append }
}
