import type { MedusaRequest } from "@medusajs/framework/http"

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
