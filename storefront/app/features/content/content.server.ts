import type { ShownPage } from "#contracts/content/page"
import type { Visit } from "~/lib/visit.server"

export function loadPage({ backend }: Visit, slug: string): Promise<ShownPage> {
  return backend.read("GET /shop/pages/:slug", { slug })
}
