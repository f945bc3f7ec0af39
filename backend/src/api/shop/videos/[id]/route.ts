import { catalogueOf } from "#features/catalogue"
import { videoLibrary, videoPage } from "#features/videos"
import { handle } from "#platform/handle"
import { notFound } from "#platform/refusal"

export const GET = handle("GET /shop/videos/:id", (req) => {
  const library = videoLibrary()
  const video = library.video(req.params.id)
  if (!video) throw notFound("Video not found")
  return videoPage(library, catalogueOf(req.scope), video)
})
