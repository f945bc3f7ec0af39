import type { Embeds } from "../editorial/embeds"
import type { RichText } from "./rich-text"

/** An information or legal page, served at `/{slug}`. */
export interface Page {
  slug: string
  title: string
  description: string
  /** An ISO date, such as 2025-05-05. */
  effectiveDate: string | null
  /** Whether to show a table of contents. */
  contents: boolean
  body: RichText
}

export interface ShownPage extends Page {
  embeds: Embeds
}
