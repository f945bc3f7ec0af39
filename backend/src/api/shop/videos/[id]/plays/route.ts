import { countPlay, videoLibrary } from "#features/videos"
import { handle } from "#platform/handle"

/** A video from outside the library can be played too, and has no count. */
export const POST = handle("POST /shop/videos/:id/plays", async (req) => {
  const { viewer } = req.input()
  const video = videoLibrary().video(req.params.id)
  if (video) await countPlay(req.scope, video.id, viewer)
})
