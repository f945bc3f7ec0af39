import { isMap, LineCounter, parseDocument, type YAMLMap, type ParsedNode } from "yaml"
import type { DocumentType } from "./document-types"
import type { Fault } from "./fault"
import { readField } from "./read-field"

type LineFault = Omit<Fault, "file">

interface FrontMatter {
  /** By each field's own name, spelt as contentlayer expects. */
  values: Record<string, string | boolean | undefined>
  faults: LineFault[]
}

interface SplitFile extends FrontMatter {
  body: string
  linesBeforeBody: number
}

const FENCE = /^\s*-{3,}\s*$/

/** Parts a file into tidied front matter and its body. Contentlayer's own errors name no line. */
export function splitFrontMatter(text: string, type: DocumentType): SplitFile {
  const lines = text.split("\n")
  const opening = lines.findIndex((line) => line.trim() !== "")
  const closing = lines.findIndex((line, index) => index > opening && FENCE.test(line))
  if (!FENCE.test(lines[opening] ?? "") || closing === -1) {
    const message = "Start the file with its front matter, between two lines of ---."
    return { values: {}, faults: [{ line: 1, message }], body: "", linesBeforeBody: 0 }
  }
  // Blank lines stand in for the opening, so that YAML's line numbers are the file's.
  const yaml = lines.slice(0, closing).map((line, index) => (index > opening ? tidyLine(line) : ""))
  const body = lines.slice(closing + 1).join("\n")
  return { ...readYaml(yaml.join("\n"), type), body, linesBeforeBody: closing + 1 }
}

/** YAML wants a plain space after a key's colon, which typing and pasting do not always give. */
function tidyLine(line: string): string {
  return line.replace(/^([a-z][\w -]*):[\u00a0\t]*(?=\S)/i, "$1: ")
}

function readYaml(yaml: string, type: DocumentType): FrontMatter {
  const lineCounter = new LineCounter()
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line
  // The failsafe schema keeps every value as text, so that "title: 1.10" is not read as a number.
  const { contents, errors } = parseDocument(yaml, {
    schema: "failsafe",
    uniqueKeys: false,
    lineCounter,
  })
  const [error] = errors
  if (error || !isMap<ParsedNode, ParsedNode | null>(contents)) {
    const message =
      'Write each field as "name: value" on its own line, with double quotes around a value that holds a colon or starts with a sign.'
    return { values: {}, faults: [{ line: error ? lineAt(error.pos[0]) : 1, message }] }
  }
  return readFields(contents, type, lineAt)
}

function readFields(
  map: YAMLMap<ParsedNode, ParsedNode | null>,
  { fields }: DocumentType,
  lineAt: (offset: number) => number,
): FrontMatter {
  const values: FrontMatter["values"] = {}
  const faults: LineFault[] = []
  const given = new Set<string>()
  for (const { key, value } of map.items) {
    const line = lineAt(key.range[0])
    const known = Object.entries(fields).find(([name]) => looseKey(name) === looseKey(String(key)))
    if (!known) {
      const names = Object.keys(fields).join(", ")
      faults.push({ line, message: `"${String(key)}" is not a field. The fields are: ${names}.` })
      continue
    }
    const [name, field] = known
    const read = given.has(name) ? { problem: "given twice. Keep one." } : readField(value, field)
    given.add(name)
    if ("problem" in read) faults.push({ line, message: `${name}: ${read.problem}` })
    else if (read.value === undefined && field.required)
      faults.push({ line, message: `${name}: must not be empty.` })
    else values[name] = read.value
  }
  for (const [name, { required }] of Object.entries(fields)) {
    if (required && !given.has(name))
      faults.push({ line: 1, message: `The front matter needs a "${name}:" line.` })
  }
  return { values, faults }
}

function looseKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, "")
}
