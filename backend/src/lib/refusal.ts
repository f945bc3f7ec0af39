import type { z } from "zod"
import type { RefusalBody } from "../contracts/refusal"

const STATUS: Record<RefusalBody["code"], number> = {
  invalid: 400,
  not_found: 404,
  changed: 409,
  unavailable: 503,
}

/** A request turned down for a reason that its sender can be told. Anything else is a fault. */
export class Refusal extends Error {
  readonly status: number

  constructor(readonly body: RefusalBody) {
    super(body.message)
    this.status = STATUS[body.code]
  }
}

export function notFound(message: string): Refusal {
  return new Refusal({ code: "not_found", message })
}

export function invalid(message: string): Refusal {
  return new Refusal({ code: "invalid", message })
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const { issues } = result.error
  throw new Refusal({
    code: "invalid",
    message: issues[0]?.message ?? "Invalid request",
    fields: Object.fromEntries(issues.map(({ path, message }) => [String(path.at(-1)), message])),
  })
}
