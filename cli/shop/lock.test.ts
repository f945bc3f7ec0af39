import { once } from "node:events"
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { createServer, type AddressInfo, type Socket } from "node:net"
import { tmpdir } from "node:os"
import path from "node:path"
import { beforeEach, expect, it, onTestFinished } from "vitest"
import { lockDataDir } from "./lock"

const SHOP = "http://localhost:8000"
let folder: string
let file: string

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), "shop lock "))
  file = path.join(folder, "lock")
  return () => rmSync(folder, { recursive: true })
})

const lock = () => lockDataDir(folder, SHOP, () => false)
const holderUrl = () => JSON.parse(readFileSync(file, "utf8")).url

/** Leaves a lock that names a living process, and a port that answers as told. */
async function earlierLock(answer?: (socket: Socket) => void) {
  const server = createServer(answer).listen(0, "127.0.0.1")
  onTestFinished(() => void server.close())
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  writeFileSync(file, JSON.stringify({ pid: process.pid, port, token: "earlier", url: "earlier" }))
  return server
}

it("lets one of two starts in, tells the other where the shop is, and leaves nothing", async () => {
  const [first, second] = await Promise.allSettled([lock(), lock()])
  expect(second).toMatchObject({
    reason: { message: expect.stringContaining(`running at ${SHOP}`) },
  })
  if (first.status === "fulfilled") first.value()
  expect(readdirSync(folder)).toEqual([])
})

it.each([
  ["was killed", async () => once((await earlierLock()).close(), "close")],
  ["lost its port to another program", () => earlierLock((socket) => socket.end("hello"))],
  ["left a damaged file", () => writeFileSync(file, '{"pid":')],
])("takes over from a shop that %s", async (_, leaveLock) => {
  await leaveLock()
  await lock()
  expect(holderUrl()).toBe(SHOP)
})

it("waits for a shop that is stopping", async () => {
  const asked = once(await earlierLock(), "connection")
  const locking = lock()
  const [socket] = await asked
  expect(holderUrl()).toBe("earlier")
  socket.destroy()
  await locking
  expect(holderUrl()).toBe(SHOP)
})
