import type { Call } from "#contracts/common/call"

export interface BackendRequest extends Call {
  headers: Record<string, string>

  patienceMs?: number
}

export interface BackendReply {
  status: number
  cookies: string[]
  body: unknown
}

/** What the HTTP server tells the pages with each request. */
export interface Site {
  nonce: string
  contentPolicy: string
  publicUrl: string
  acceptsBrotli: boolean
  /** False where a page's script asks for the next page's data alone. */
  sendsDocument: boolean
  reportsReuse: boolean
  askBackend: (request: BackendRequest) => Promise<BackendReply>
  logFault: (fault: unknown) => void
  shopKey: string
  /** The visitor's internet address, or for IPv6 its network. */
  address: string
}

declare module "react-router" {
  interface RouterContextProvider {
    site: Site
  }
}
