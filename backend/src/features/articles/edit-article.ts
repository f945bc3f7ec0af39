import type { MedusaContainer } from "@medusajs/framework/types"
import {
  articleFormSchema,
  type ArticleInput,
  type ArticlePreview,
} from "#contracts/articles/article"
import { londonClock } from "#contracts/common/dates"
import type { ArticleSource } from "#contracts/content/content-file"
import { parseTypedText } from "#features/content"
import { mergeEdit } from "#platform/merge-edit"
import { addOnce } from "#platform/once"
import { invalid, parseOrRefuse, Refusal, wrongField } from "#platform/refusal"
import type { Asker } from "#platform/requests"
import { slugify } from "#platform/rules/slug"
import { sql } from "#platform/sql"
import { readingMinutes } from "./rules/reading-time"
import { fileOf, findStoredArticle, readStoredArticle, toArticleRow } from "./stored-articles"
import { ownedByFile, withArticlesLock, writeArticle } from "./write-article"

const MAX_SLUG_LENGTH = 80

export function previewText(content: string): ArticlePreview {
  const parsed = parseTypedText(content)
  const body = parsed.ok ? parsed.body : []
  const faults = parsed.ok ? [] : parsed.faults.slice(0, 5)
  const problem = faults.map(({ line, message }) => `Line ${line}: ${message}`).join("\n")
  return { body, readingMinutes: readingMinutes(body), problem: problem || null }
}

function toValues(
  input: ArticleInput,
): Omit<ArticleSource, "slug"> & { content: string; owner: "admin" } {
  const { title, summary, author, tags, products, draft, content } = input
  const { body, problem } = previewText(content)
  if (problem) throw wrongField("content", problem)
  return {
    title,
    summary,
    author,
    tags,
    products,
    draft,
    content,
    body,
    image: input.image || null,
    region: input.region || null,
    date: input.date || londonClock(new Date()).day,
    owner: "admin",
  }
}

async function freeSlug(container: MedusaContainer, title: string): Promise<string> {
  const base = slugify(slugify(title).slice(0, MAX_SLUG_LENGTH)) || "article"
  const rows = await sql<{ slug: string }>(container, "select slug from article")
  const taken = new Set(rows.map(({ slug }) => slug))
  let slug = base
  for (let count = 2; taken.has(slug); count++) slug = `${base}-${count}`
  return slug
}

export function addArticle(
  container: MedusaContainer,
  body: unknown,
  asker: Asker,
): Promise<string> {
  const input = parseOrRefuse(articleFormSchema, body)
  const values = { ...toValues(input), file_digest: null }
  return addOnce(container, asker, body, {
    prefix: "art",
    add: (id) =>
      withArticlesLock(container, async () => {
        const slug = await freeSlug(container, input.title)
        await writeArticle(container, { action: "create", values: { ...values, id, slug } })
        return id
      }),
    find: async (id) => (await findStoredArticle(container, id))?.id,
    edit: (id, edit) => editArticle(container, id, edit),
  })
}

/** The slug stays, so that links to the article do not break. */
export function editArticle(container: MedusaContainer, id: string, body: unknown): Promise<void> {
  return withArticlesLock(container, async () => {
    const stored = await readStoredArticle(container, id)
    const { slug, owner, file_digest, date } = stored
    const input = mergeEdit(articleFormSchema, body, toArticleRow(stored))
    const values = { ...toValues({ ...input, date: input.date || date }), id, slug, file_digest }
    if (owner === "file" && !input.takeOver) {
      throw new Refusal({
        code: "changed",
        message: `This article comes from content/articles/${slug}.mdx. Open it again to take it over.`,
      })
    }
    await writeArticle(container, { action: "update", values })
  })
}

export function revertArticle(container: MedusaContainer, id: string): Promise<void> {
  return withArticlesLock(container, async () => {
    const { slug } = await readStoredArticle(container, id)
    const file = fileOf(slug)
    if (!file) throw invalid(`There is no readable content/articles/${slug}.mdx to revert to.`)
    await writeArticle(container, { action: "update", values: ownedByFile(id, file) })
  })
}

export function deleteArticle(container: MedusaContainer, id: string): Promise<void> {
  return withArticlesLock(container, async () => {
    const article = await findStoredArticle(container, id)
    if (!article) return
    const { slug, file_digest } = article
    await writeArticle(container, { action: file_digest || fileOf(slug) ? "bury" : "erase", id })
  })
}
