import { MedusaService, Module } from "@medusajs/framework/utils"
import { RecentPlay, VideoViews } from "./models/plays"
import { Video } from "./models/video"

export const VIDEOS_MODULE = "videos"

class VideosService extends MedusaService({ Video, VideoViews, RecentPlay }) {
  // Medusa's types spell the plural "Videoes", and the methods that it makes do not.
  declare listVideos: this["listVideoes"]
  declare createVideos: this["createVideoes"]
  declare updateVideos: this["updateVideoes"]
}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [VIDEOS_MODULE]: VideosService
  }
}

export default Module(VIDEOS_MODULE, { service: VideosService })
