import express, { type Request, type RequestHandler, type Response } from "express"
import type { FetchRules } from "../../../backend/src/platform/pictures/fetch-picture"
import { DiskCache } from "./disk-cache"
import { JobQueue } from "./job-queue"
import { servePicture } from "./serve-picture"
import { serveUpload } from "./serve-upload"
import { Sources } from "./sources"
import { Variants } from "./variants"

const CACHE_BYTES = 1024 * 1024 * 1024
// Each takes one of Node's four worker threads, which reading files needs too.
const PARALLEL_RESIZES = 2

interface PictureOptions {
  uploadsDir: string
  artDir: string
  cacheDir: string
  shopKey: string
  fetchUpload: (path: string) => Promise<Buffer>
  fetchRules?: Partial<FetchRules>
  resizeQueue?: JobQueue
}

/** Serves resized pictures at `/pictures/` and the uploaded originals at `/uploads/`. */
export function createPictureRouter(options: PictureOptions): express.Router {
  const { uploadsDir, artDir, cacheDir, shopKey, fetchUpload, fetchRules, resizeQueue } = options
  const cache = new DiskCache(cacheDir, CACHE_BYTES)
  const sources = new Sources({ uploads: uploadsDir, art: artDir }, cache, fetchUpload, fetchRules)
  const variants = new Variants(cache, resizeQueue ?? new JobQueue(PARALLEL_RESIZES))

  const router = express.Router()
  // The patterns capture nothing, because Express would decode a capture and lose its segments.
  router.get(
    /^\/pictures\//,
    orNotFound((request, response) =>
      servePicture(request, response, { sources, variants, shopKey }),
    ),
  )
  router.get(
    /^\/uploads\//,
    orNotFound((request, response) => serveUpload(request, response, sources)),
  )
  return router
}

function orNotFound(
  serve: (request: Request, response: Response) => Promise<boolean>,
): RequestHandler {
  return (request, response, next) => {
    serve(request, response)
      .then((served) => served || response.sendStatus(404))
      .catch(next)
  }
}
