import { invalid } from "#platform/refusal"
import { Unreadable } from "./rules/read/unreadable"

/** For a `catch`: a file that cannot be read is its sender's to mend. */
export function refuseUnreadable(error: unknown): never {
  if (!(error instanceof Unreadable)) throw error
  throw invalid(error.row ? `Row ${error.row}: ${error.message}` : error.message)
}
