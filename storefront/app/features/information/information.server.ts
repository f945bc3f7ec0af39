import type { ShownPage } from "#contracts/content/page"
import { path } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadPage({ backend }: Visit, slug: string): Promise<ShownPage> {
  return backend.read(path`pages/${slug}`)
}
