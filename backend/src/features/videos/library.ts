import { readLinks } from "#features/product-links"
import { follow, mirror } from "#platform/mirrors"
import { listVideoCards, readFeaturedVideoId, readViews } from "./read-videos"
import { Library } from "./rules/library"

export const videoLibrary = mirror(
  ["library"],
  async (container) =>
    new Library(
      ...(await Promise.all([
        listVideoCards(container),
        readFeaturedVideoId(container),
        readLinks(container, "video"),
      ])),
    ),
)

follow(async (container, changes) => {
  const played = changes.get("views")
  if (played)
    for (const { id, views } of await readViews(container, played))
      videoLibrary().setViews(id, views)
})
