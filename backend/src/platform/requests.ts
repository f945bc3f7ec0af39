import type { AuthenticatedMedusaRequest, MedusaRequest } from "@medusajs/framework/http"

export function searchParamsOf(req: MedusaRequest): URLSearchParams {
  return new URL(req.originalUrl, "http://backend").searchParams
}

/** PostgreSQL refuses text with a NUL in it, and no id or slug has one. */
export function paramOf(req: Pick<MedusaRequest, "params">, name: string): string {
  return (req.params[name] ?? "").replaceAll("\0", "")
}

export interface Upload {
  originalname: string
  buffer: Buffer
}

const MAX_KEY_LENGTH = 100

/** Who is asking, and the key under which they may ask again without it being done twice. */
export interface Asker {
  authorId: string
  key: string | undefined
}

export function askerOf(req: Pick<AuthenticatedMedusaRequest, "auth_context" | "get">): Asker {
  return {
    authorId: req.auth_context.actor_id,
    key: req.get("idempotency-key")?.slice(0, MAX_KEY_LENGTH) || undefined,
  }
}
