import { type Paged, searchedPageQuerySchema } from "../common/paging"
import { type RouteMap, searchParams, shape } from "../common/route"
import { viewerSchema } from "../common/viewer"
import type { VideoListing, VideoPage } from "./video"
import { videoFormSchema, type VideoRow } from "./video-form"

export const videosRoutes = {
  "GET /admin/videos": { input: searchedPageQuerySchema, reply: shape<Paged<VideoRow>>() },
  "POST /admin/videos": { input: videoFormSchema, reply: shape<{ id: string }>() },
  "GET /admin/videos/:id": { reply: shape<VideoRow>() },
  "POST /admin/videos/:id": { input: videoFormSchema, reply: shape<{ id: string }>() },
  "DELETE /admin/videos/:id": { reply: shape<{ id: string }>() },
  "GET /shop/videos": { input: searchParams, reply: shape<VideoListing>() },
  "GET /shop/videos/:id": { reply: shape<VideoPage>() },
  "POST /shop/videos/:id/plays": { input: viewerSchema },
} satisfies RouteMap
