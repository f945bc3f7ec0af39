import { z } from "zod"
import { line } from "../common/text"

export const MAX_PRODUCT_LINKS = 24

export const linkChangeSchema = z.object({
  kind: z.enum(["article", "video"], "kind must be article or video"),
  id: z.string("Say which one, by its id").pipe(line(500)),
  change: z.enum(["link", "unlink", "up", "down"], "change must be link, unlink, up or down"),
})

export type LinkChange = z.output<typeof linkChangeSchema>
export type LinkKind = LinkChange["kind"]

export interface LinkedItem {
  id: string
  title: string
}

/** Each in the order of the product's page. */
export type ProductLinks = Record<LinkKind, LinkedItem[]>
