import { MedusaService, Module } from "@medusajs/framework/utils"
import { ProductLink } from "./models/product-link"
import { Video } from "./models/video"

export const VIDEOS_MODULE = "videos"

class VideosService extends MedusaService({ Video, ProductLink }) {}

declare module "@medusajs/framework/types" {
  interface ModuleImplementations {
    [VIDEOS_MODULE]: VideosService
  }
}

export default Module(VIDEOS_MODULE, { service: VideosService })
