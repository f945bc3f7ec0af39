import type { Page } from "@contracts/pages"
import { path } from "~/lib/backend.server"
import type { Visit } from "~/lib/visit.server"

export function loadPage({ backend }: Visit, slug: string): Promise<Page> {
  return backend.read(path`pages/${slug}`)
}
