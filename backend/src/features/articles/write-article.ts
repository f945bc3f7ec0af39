import type { MedusaContainer } from "@medusajs/framework/types"
import type { ArticleSource } from "#contracts/content/content-file"
import { writeRichText } from "#features/content"
import { withLock } from "#platform/locks"
import { ARTICLES_MODULE } from "./module"
import { readingMinutes } from "./rules/reading-time"
import { articleDigest, type StoredArticle } from "./stored-articles"

type Values = ArticleSource & Pick<StoredArticle, "id" | "content" | "owner" | "file_digest">

type Change =
  { action: "create" | "update"; values: Values } | { action: "erase" | "bury"; id: string }

export async function writeArticle(container: MedusaContainer, change: Change): Promise<void> {
  const articles = container.resolve(ARTICLES_MODULE)
  if ("values" in change) {
    const row = { ...change.values, reading_minutes: readingMinutes(change.values.body) }
    await (change.action === "create" ? articles.createArticles(row) : articles.updateArticles(row))
  } else if (change.action === "bury") await articles.softDeleteArticles([change.id])
  else await articles.deleteArticles([change.id])
}

/** A sync and an edit each decide by who owns an article, so they take turns. */
export function withArticlesLock<Result>(
  container: MedusaContainer,
  work: () => Promise<Result>,
): Promise<Result> {
  return withLock(container, "articles", work)
}

export function ownedByFile(id: string, file: ArticleSource): Values {
  return {
    ...file,
    id,
    content: writeRichText(file.body),
    owner: "file",
    file_digest: articleDigest(file),
  }
}
