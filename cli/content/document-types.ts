import { z } from "zod"
import type { Page } from "../../backend/src/contracts/pages"
import type { RichText } from "../../backend/src/contracts/rich-text"

/** A front matter field, as contentlayer defines one. */
export type Field =
  | { type: "string" | "date"; required: boolean }
  | { type: "boolean"; required: false; default: boolean }

export interface DocumentType {
  name: string
  /** The folder under content/ that holds its files. */
  folder: string
  fields: Record<string, Field>
}

/** A file that was read without a fault. */
export interface Document {
  type: DocumentType
  slug: string
  fields: Record<string, unknown>
  body: RichText
}

export const PAGE: DocumentType = {
  name: "Page",
  folder: "pages",
  fields: {
    title: { type: "string", required: true },
    description: { type: "string", required: true },
    effectiveDate: { type: "date", required: false },
    contents: { type: "boolean", required: false, default: false },
  },
}

export const DOCUMENT_TYPES = [PAGE]

const pageFields = z.object({
  title: z.string(),
  description: z.string(),
  effectiveDate: z.iso.datetime().optional(),
  contents: z.boolean(),
})

export function toPage({ slug, fields, body }: Document): Page {
  const { title, description, effectiveDate, contents } = pageFields.parse(fields)
  return {
    slug,
    title,
    description,
    effectiveDate: effectiveDate?.slice(0, 10) ?? null,
    contents,
    body,
  }
}
