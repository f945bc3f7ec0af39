import { videoLibrary, videoListing } from "#features/videos"
import { handle } from "#platform/handle"

export const GET = handle("GET /shop/videos", (req) => videoListing(videoLibrary(), req.input()))
