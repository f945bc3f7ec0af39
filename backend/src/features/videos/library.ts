import type { MedusaContainer } from "@medusajs/framework/types"
import { listArticleCards } from "../articles/read-articles"
import { readAllLinks, readMentions } from "../product-links/read-links"
import { listVideoCards, readFeaturedVideoId } from "./read-videos"
import { Library } from "./rules/library"

export async function readLibrary(container: MedusaContainer): Promise<Library> {
  const [videos, featuredId, articles, links, mentions] = await Promise.all([
    listVideoCards(container),
    readFeaturedVideoId(container),
    listArticleCards(container),
    readAllLinks(container),
    readMentions(container),
  ])
  return new Library({ videos, featuredId, articles, links, mentions })
}
