import type { MedusaContainer } from "@medusajs/framework/types"
import { Library } from "../domain/library/library"
import { listArticleCards } from "./articles"
import { readAllLinks, readMentions } from "./product-links"
import { listVideoCards, readFeaturedVideoId } from "./videos"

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
