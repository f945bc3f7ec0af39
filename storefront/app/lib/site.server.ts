/** What the HTTP server tells the pages with each request. */
export interface Site {
  nonce: string
  contentPolicy: string
  publicUrl: string
  backendUrl: string
  shopKey: string
  /** The visitor's internet address, or for IPv6 its network. */
  address: string
}

declare module "react-router" {
  interface RouterContextProvider {
    site: Site
  }
}
