import type { MedusaContainer } from "@medusajs/framework/types"
import { Library } from "../domain/library/library"
import { readAllLinks } from "./product-links"
import { listVideoCards, readFeaturedVideoId } from "./videos"

export async function readLibrary(container: MedusaContainer): Promise<Library> {
  const [videos, featuredId, links] = await Promise.all([
    listVideoCards(container),
    readFeaturedVideoId(container),
    readAllLinks(container),
  ])
  return new Library({ videos, featuredId, articles: [], links })
}
