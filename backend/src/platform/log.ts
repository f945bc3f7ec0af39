import type { Logger } from "@medusajs/framework/types"
import { describeError } from "./describe-error"

const STATEMENT = /\b(?:select|insert into|update|delete from|with)\s[^]*/
const QUOTED = /'[^']*(?:''[^']*)*'/g

/** A failed statement is quoted whole in its error, with the keys and addresses that were in it. */
export function withoutValues(text: string): string {
  return text.replace(STATEMENT, (statement) => statement.replace(QUOTED, "'…'"))
}

export function keepValuesOutOf(logger: Logger): void {
  const [warn, error] = [logger.warn.bind(logger), logger.error.bind(logger)]
  logger.warn = (message): void => warn(withoutValues(describeError(message)))
  logger.error = (...faults): void => {
    const texts = faults.map((fault) => (fault instanceof Error && fault.stack) || fault)
    error(withoutValues(texts.filter(Boolean).map(describeError).join(": ")))
  }
}

export function logFailedRequest(requestId: string | undefined, fault: unknown): void {
  const message = withoutValues(describeError(fault))
  console.error(JSON.stringify({ level: "error", timestamp: new Date(), requestId, message }))
}
