import type { z } from "zod"
import type { RefusalBody } from "#contracts/common/refusal"

const STATUS: Record<RefusalBody["code"], number> = {
  invalid: 400,
  signed_out: 401,
  forbidden: 403,
  not_found: 404,
  changed: 409,
  too_many: 429,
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

export function wrongField(field: string, message: string, title?: string): Refusal {
  return new Refusal({ code: "invalid", title, message, fields: { [field]: message } })
}

/** Fields at fault are named by their whole path, such as `value.2.title`, each with its first fault. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const { issues } = result.error
  const fields: Record<string, string> = {}
  for (const { path, message } of issues) fields[path.join(".")] ??= message
  throw new Refusal({ code: "invalid", message: issues[0]?.message ?? "Invalid request", fields })
}
