import type { MedusaRequest, MedusaResponse } from "@medusajs/framework/http"
import type { ArticlePage } from "../../../../contracts/articles"
import { relatedArticles } from "../../../../domain/articles/browsing"
import { notFound } from "../../../../lib/refusal"
import { paramOf } from "../../../../lib/requests"
import { listArticleCards } from "../../../../queries/articles"
import { readEmbeds } from "../../../../queries/embeds"
import { readLinkedProductIds } from "../../../../queries/product-links"
import { readStoredArticle } from "../../../../queries/stored-articles"
import { LIVE_CATALOGUE } from "../../../../search/live-catalogue"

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
  const { index } = req.scope.resolve(LIVE_CATALOGUE)
  // Linked products come first, or a link made in the dashboard might never show.
  const cards = new Set([...linked, ...products].flatMap((id) => index.product(id)?.card ?? []))
  res.json({
    article,
    updatedAt: updated_at.toISOString(),
    body,
    embeds: await readEmbeds(req.scope, body),
    related: relatedArticles(article, all).slice(0, RELATED_ARTICLES),
    products: [...cards].slice(0, RELATED_PRODUCTS),
  })
}
