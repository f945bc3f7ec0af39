import { createHash } from "node:crypto"
import type { MedusaContainer } from "@medusajs/framework/types"
import type { SyncReport } from "#contracts/articles/article"
import type { ArticleSource } from "#contracts/content/content-file"
import { contentFile } from "#features/content"
import { sql } from "#platform/sql"
import { articleDigest, type StoredArticle, withJsonParsed } from "./stored-articles"
import { ownedByFile, withArticlesLock, writeArticle } from "./write-article"

/** The same on every sync, so that a file which goes and comes back keeps its products' links. */
function idOf({ slug }: ArticleSource): string {
  return `art_${createHash("sha256").update(slug).digest("hex").slice(0, 26).toUpperCase()}`
}

async function syncFile(
  container: MedusaContainer,
  file: ArticleSource,
  stored: StoredArticle | undefined,
): Promise<keyof SyncReport | null> {
  if (!stored) {
    await writeArticle(container, { action: "create", values: ownedByFile(idOf(file), file) })
    return "added"
  }
  if (stored.deleted_at) return "deleted"
  const digest = articleDigest(file)
  if (digest === stored.file_digest) return null
  // A file that says what the dashboard says, as a downloaded one does, takes the article back.
  if (stored.owner === "admin" && digest !== articleDigest(stored)) return "heldBack"
  await writeArticle(container, { action: "update", values: ownedByFile(stored.id, file) })
  return "updated"
}

/** Brings the articles that files own into line with content/articles. */
export function syncArticles(container: MedusaContainer): Promise<SyncReport> {
  return withArticlesLock(container, async () => {
    const { articles: files, faultyFiles } = contentFile()
    const rows = (await sql<StoredArticle>(container, "select * from article")).map(withJsonParsed)
    const report: SyncReport = { added: [], updated: [], removed: [], heldBack: [], deleted: [] }
    for (const file of files) {
      const outcome = await syncFile(
        container,
        file,
        rows.find(({ slug }) => slug === file.slug),
      )
      if (outcome) report[outcome].push(file.slug)
    }
    for (const { id, slug, owner, deleted_at } of rows) {
      const hasFile =
        files.some((file) => file.slug === slug) || faultyFiles.includes(`articles/${slug}.mdx`)
      if (hasFile || owner === "admin" || deleted_at) continue
      await writeArticle(container, { action: "erase", id })
      report.removed.push(slug)
    }
    return report
  })
}
