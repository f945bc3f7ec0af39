import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ArticlePage } from "#contracts/articles/article"
import { listArticleCards, readStoredArticle, relatedArticles } from "#features/articles"
import { productIndex } from "#features/catalogue"
import { readEmbeds } from "#features/editorial"
import { readLinkedProductIds } from "#features/product-links"
import { notFound } from "#platform/refusal"
import { paramOf } from "#platform/requests"

const RELATED_ARTICLES = 2
const RELATED_PRODUCTS = 3

export async function GET(req: MedusaRequest, res: MedusaResponse<ArticlePage>): Promise<void> {
  const wanted = paramOf(req, "id")
  const all = await listArticleCards(req.scope)
  const article = all.find(({ id, slug }) => id === wanted || slug === wanted)
  if (!article) throw notFound("Article Not Found")
  const [{ body, products, updated_at }, linked] = await Promise.all([
    readStoredArticle(req.scope, article.id),
    readLinkedProductIds(req.scope, "article", article.id),
  ])
  // Linked products come first, or a link made in the dashboard might never show.
  const cards = new Set(
    [...linked, ...products].flatMap((id) => productIndex.product(id)?.card ?? []),
  )
  res.json({
    article,
    updatedAt: updated_at.toISOString(),
    body,
    embeds: await readEmbeds(req.scope, body),
    related: relatedArticles(article, all).slice(0, RELATED_ARTICLES),
    products: [...cards].slice(0, RELATED_PRODUCTS),
  })
}
