import type { RefusalBody } from "#contracts/common/refusal"

const UNREACHABLE = "The shop could not be reached. Check your connection and try again."
const SIGNED_OUT = "You have been signed out. Sign in again in another tab, then try again here."

/** A failure in words fit to show. `fields` holds a message for each form field at fault. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly fields: Record<string, string> = {},
  ) {
    super(message)
  }
}

interface RequestOptions {
  method?: "GET" | "POST" | "DELETE"
  query?: Record<string, string>
  body?: unknown
  signal?: AbortSignal
}

async function failureOf(response: Response): Promise<RequestError> {
  if (response.status === 401) return new RequestError(SIGNED_OUT)
  const { message, fields } = (await response.json().catch(() => ({}))) as Partial<RefusalBody>
  return new RequestError(
    message ?? `The shop answered with error ${response.status}. Try again.`,
    fields,
  )
}

function encode(body: unknown): RequestInit {
  if (body === undefined) return {}
  return body instanceof Blob
    ? { body, headers: { "content-type": "application/octet-stream" } }
    : { body: JSON.stringify(body), headers: { "content-type": "application/json" } }
}

// Not the SDK's `fetch`, which keeps only the message of a refusal and drops its fields.
async function send(
  path: string,
  { method, query, body, signal }: RequestOptions,
): Promise<Response> {
  const response = await fetch(query ? `${path}?${new URLSearchParams(query).toString()}` : path, {
    method,
    signal,
    ...encode(body),
  }).catch(() => {
    throw new RequestError(UNREACHABLE)
  })
  if (!response.ok) throw await failureOf(response)
  return response
}

export async function request<Reply>(path: string, options: RequestOptions = {}): Promise<Reply> {
  const response = await send(path, options)
  return (await response.json()) as Reply
}

export function saveFile(filename: string, content: Blob): void {
  const link = document.createElement("a")
  link.download = filename
  link.href = URL.createObjectURL(content)
  link.click()
  URL.revokeObjectURL(link.href)
}

/** Saves a route's reply as a file, under the name that the route gives it. */
export async function download(path: string, query?: RequestOptions["query"]): Promise<void> {
  const response = await send(path, { query })
  const disposition = response.headers.get("content-disposition") ?? ""
  saveFile(/filename="(.+?)"/.exec(disposition)?.[1] ?? "", await response.blob())
}
