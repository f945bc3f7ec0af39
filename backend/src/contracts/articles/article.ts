import { z } from "zod"
import type { ProductCard } from "../catalogue/product"
import { pictureAddress } from "../common/picture-address"
import { splitTags, tagsProblem } from "../common/tags"
import { line } from "../common/text"
import type { RichText } from "../content/rich-text"
import type { Embeds } from "../editorial/embeds"
import { type ArticleCard, REGIONS } from "./article-card"

const REQUIRED = "Title, content, and author are required"

const required = (most: number): z.ZodType<string, string> =>
  z.string(REQUIRED).pipe(line(most)).refine(Boolean, REQUIRED)

export const articleTextSchema = z
  .string(REQUIRED)
  .transform((typed) => typed.toWellFormed().replace(/\r\n?/g, "\n").replaceAll("\0", "").trimEnd())

export const articleFormSchema = z.object({
  title: required(300),
  author: required(300),
  content: articleTextSchema.refine(Boolean, REQUIRED),
  summary: line(300).default(""),
  image: pictureAddress.default(""),
  region: z.enum([...REGIONS, ""], `Choose one of: ${REGIONS.join(", ")}`).default(""),
  tags: line(2000)
    .transform(splitTags)
    .superRefine((tags, context) => {
      const problem = tagsProblem(tags)
      if (problem) context.addIssue(problem)
    })
    .default([]),
  products: line(2000).transform(splitTags).default([]),
  /** Empty for today. */
  date: z.union([z.literal(""), z.iso.date()], "Enter a date such as 2026-05-13").default(""),
  draft: z.boolean().default(false),
  /** Consent to take the article over from its file. */
  takeOver: z.boolean().default(false),
})

export type ArticleForm = Required<z.input<typeof articleFormSchema>>
export type ArticleInput = z.output<typeof articleFormSchema>

export interface ArticleRow extends Omit<ArticleForm, "takeOver"> {
  id: string
  slug: string
  status: "Published" | "Scheduled" | "Draft"
  owner: "file" | "admin"
  /** "changed" when the file has moved on since the dashboard took the article over. */
  file: "none" | "unchanged" | "changed"
}

export interface ArticlePreview {
  body: RichText
  readingMinutes: number
  problem: string | null
}

/** What a sync did, by slug. */
export interface SyncReport {
  added: string[]
  updated: string[]
  removed: string[]
  /** Changed files whose articles the dashboard owns. */
  heldBack: string[]
  /** Files whose articles were deleted in the dashboard. */
  deleted: string[]
}

export interface Count {
  name: string
  count: number
}

export interface ArticleFilters {
  q: string
  region: string
  tag: string
}

export interface ArticleListing extends ArticleFilters {
  articles: ArticleCard[]
  count: number
  page: number
  pageCount: number
  regions: Count[]
  tags: Count[]
}

export interface CulturePage {
  latest: ArticleCard[]
  regions: (Count & Pick<ArticleCard, "picture">)[]
  insights: { quote: string; article: ArticleCard }[]
}

export interface ArticlePage {
  article: ArticleCard
  updatedAt: string
  body: RichText
  embeds: Embeds
  related: ArticleCard[]
  products: ProductCard[]
}
