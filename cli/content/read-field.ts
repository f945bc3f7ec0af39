import { isScalar } from "yaml"
import type { Field } from "./document-types"
import type { Understood } from "./fault"
import { readDate } from "./read-date"

const MAX_CHARACTERS = 300
const NOTHING = /^(|~|null)$/i
const YES = /^(true|yes|y|on|1)$/i
const NO = /^(false|no|n|off|0)$/i

/** Reads one YAML value as its field's type. A field left empty gives undefined. */
export function readField(node: unknown, field: Field): Understood<string | boolean | undefined> {
  if (node === null) return { value: undefined }
  if (!isScalar(node)) return { problem: "expected one value. Put it in double quotes." }
  // YAML would cut "Our #1 sauce" down to "Our".
  if (field.type === "string" && node.type === "PLAIN" && /^\S/.test(node.comment ?? "")) {
    return { problem: "a # starts a comment. Put the text in double quotes." }
  }
  const written = String(node.value).replace(/\s+/g, " ").trim()
  if (NOTHING.test(written)) return { value: undefined }
  if (written.length > MAX_CHARACTERS)
    return { problem: `longer than ${MAX_CHARACTERS} characters.` }
  switch (field.type) {
    case "string":
      return { value: written }
    case "date":
      return readDate(written)
    case "boolean":
      if (YES.test(written) || NO.test(written)) return { value: YES.test(written) }
      return { problem: `"${written}" is neither true nor false.` }
  }
}
