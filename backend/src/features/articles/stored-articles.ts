import type { MedusaContainer } from "@medusajs/framework/types"
import type { ArticleRow } from "#contracts/articles/article"
import { londonClock } from "#contracts/common/dates"
import type { Paged, PageSearch } from "#contracts/common/paging"
import { type ArticleSource, articleSourceSchema } from "#contracts/content/content-file"
import { contentFile } from "#features/content"
import { notFound } from "#platform/refusal"
import { sql, sqlPage } from "#platform/sql"
import { digest } from "#platform/tokens"
import { articleFile } from "./rules/article-file"

export interface StoredArticle extends ArticleSource {
  id: string
  content: string
  reading_minutes: number
  owner: ArticleRow["owner"]
  file_digest: string | null
  updated_at: Date
  deleted_at: Date | null
}

const storedJsonSchema = articleSourceSchema.pick({ tags: true, products: true, body: true })

export function withJsonParsed(row: StoredArticle): StoredArticle {
  return { ...row, ...storedJsonSchema.parse(row) }
}

/** True of an article that holds each of the `:words`. */
export const HOLDS_WORDS = `not exists (select from unnest(:words ::text[]) word where strpos(
  lower(concat_ws(' ', title, summary, content, author, coalesce(region, 'Global'), tags)), lower(word)) = 0)`

export function wordsIn(q: string): string[] {
  return q.match(/\S+/g) ?? []
}

export function fileOf(slug: string): ArticleSource | undefined {
  return contentFile().articles.find((file) => file.slug === slug)
}

export function articleDigest(article: ArticleSource): string {
  return digest(articleFile(article))
}

export async function findStoredArticle(
  container: MedusaContainer,
  id: string,
): Promise<StoredArticle | undefined> {
  const [article] = await sql<StoredArticle>(
    container,
    "select * from article where id = :id and deleted_at is null",
    { id },
  )
  return article && withJsonParsed(article)
}

export async function readStoredArticle(
  container: MedusaContainer,
  id: string,
): Promise<StoredArticle> {
  const article = await findStoredArticle(container, id)
  if (!article) throw notFound("Article Not Found")
  return article
}

export function toArticleRow(article: StoredArticle): ArticleRow {
  const { id, slug, title, summary, author, content, date, draft, owner } = article
  const file = fileOf(slug)
  const changed = file && owner === "admin" && articleDigest(file) !== article.file_digest
  const timing = date > londonClock(new Date()).day ? "Scheduled" : "Published"
  return {
    id,
    slug,
    title,
    summary,
    author,
    // As a save would leave it, or a file's last line break would look like a colleague's change.
    content: content.trimEnd(),
    date,
    draft,
    owner,
    image: article.image ?? "",
    region: (article.region ?? "") as ArticleRow["region"],
    tags: article.tags.join(", "),
    products: article.products.join(", "),
    status: draft ? "Draft" : timing,
    file: changed ? "changed" : file ? "unchanged" : "none",
  }
}

export async function searchArticleRows(
  container: MedusaContainer,
  { q, ...page }: PageSearch,
): Promise<Paged<ArticleRow>> {
  const { rows, count } = await sqlPage<StoredArticle>(
    container,
    `select * from article where deleted_at is null and ${HOLDS_WORDS} order by date desc, created_at desc, id`,
    { words: wordsIn(q), ...page },
  )
  return { rows: rows.map(withJsonParsed).map(toArticleRow), count }
}
