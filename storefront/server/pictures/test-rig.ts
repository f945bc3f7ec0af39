import { createHmac } from "node:crypto"
import { once } from "node:events"
import { mkdir, mkdtemp, rm } from "node:fs/promises"
import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http"
import type { AddressInfo } from "node:net"
import { tmpdir } from "node:os"
import path from "node:path"
import { buffer } from "node:stream/consumers"
import express from "express"
import sharp, { type Sharp } from "sharp"
import { onTestFinished, vi } from "vitest"
import type { FetchRules } from "../../../backend/src/platform/pictures/fetch-picture"
import { JobQueue } from "./job-queue"
import { createPictureRouter } from "./router"

const SHOP_KEY = "a key for tests"

/** Every name leads to the test's own servers, and nothing else may be reached. */
export const LOOPBACK_ONLY: Partial<FetchRules> = {
  resolve: async () => ["127.0.0.1"],
  isAllowed: (address) => address === "127.0.0.1",
}

interface Site {
  port: number
  origin: string
  requests: string[]
  connections: number
}

interface Answer {
  status: number | undefined
  headers: IncomingHttpHeaders
  body: Buffer
}

interface Shop {
  folders: Record<"uploadsDir" | "artDir" | "cacheDir", string>
  /** What the backend has, by key. */
  bucket: Map<string, Buffer>
  queue: JobQueue
  get: (url: string, headers?: Record<string, string>) => Promise<Answer>
}

export function plainPicture(width: number, height: number, background = "red"): Sharp {
  return sharp({ create: { width, height, channels: 4, background } })
}

export function remoteRef(address: string, key = SHOP_KEY): string {
  const signature = createHmac("sha256", key).update(`picture:${address}`).digest("base64url")
  return `remote/${signature.slice(0, 22)}/${Buffer.from(address).toString("base64url")}`
}

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), ".pictures-"))
  onTestFinished(() => rm(folder, { recursive: true }))
  return folder
}

export async function startSite(listener: http.RequestListener): Promise<Site> {
  const server = http.createServer().listen(0, "127.0.0.1")
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  const site: Site = { port, origin: `http://pictures.test:${port}`, requests: [], connections: 0 }
  server.on("connection", () => site.connections++)
  server.on("request", (request) => site.requests.push(request.url ?? ""))
  server.on("request", listener)
  onTestFinished(() => server.close().closeAllConnections())
  return site
}

export async function startShop(fetchRules = LOOPBACK_ONLY): Promise<Shop> {
  const root = await temporaryFolder()
  const folders = {
    uploadsDir: path.join(root, "uploads"),
    artDir: path.join(root, "art"),
    cacheDir: path.join(root, "cache"),
  }
  await Promise.all([mkdir(folders.uploadsDir), mkdir(folders.artDir)])
  const warnings = vi.spyOn(console, "warn").mockReturnValue()
  const queue = new JobQueue(2)
  const bucket = new Map<string, Buffer>()
  const fetchUpload = async (key: string): Promise<Buffer> =>
    bucket.get(key) ?? Promise.reject(new Error("No such upload"))
  const options = { ...folders, shopKey: SHOP_KEY, fetchUpload, fetchRules, resizeQueue: queue }
  const { port } = await startSite(express().use(createPictureRouter(options)))
  onTestFinished(() => queue.runWhenIdle(async () => warnings.mockRestore()))

  // Unlike fetch, node:http sends a path exactly as it is written.
  const get: Shop["get"] = async (url, headers = { accept: "image/webp,*/*" }) => {
    const request = http.get({ host: "127.0.0.1", port, path: url, headers })
    const [response] = (await once(request, "response")) as [IncomingMessage]
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
  }
  return { folders, bucket, queue, get }
}
