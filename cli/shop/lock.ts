import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { linkSync, readFileSync, rmSync } from "node:fs"
import { type AddressInfo, connect, createServer } from "node:net"
import path from "node:path"
import { Failure } from "../failure"
import { writePrivateJson } from "./data-dir"

interface Holder {
  pid: number
  port: number
  token: string
  url: string
}

// How long a holder may take to stop, or a stranger on its old port may keep silent.
const PATIENCE_MS = 30_000

/** A process id can be reused after a crash, so a holder proves that it lives by answering. */
function isAlive({ port, token }: Holder): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ port, host: "127.0.0.1", timeout: PATIENCE_MS })
    socket.on("data", (reply) => {
      resolve(reply.toString() === token)
      socket.destroy()
    })
    socket.on("timeout", () => socket.destroy())
    socket.on("error", () => resolve(false))
    socket.on("close", () => resolve(false))
  })
}

function readHolder(file: string): Holder | null {
  try {
    return JSON.parse(readFileSync(file, "utf8")) as Holder
  } catch {
    return null
  }
}

export async function isDataDirInUse(dataDir: string): Promise<boolean> {
  const holder = readHolder(path.join(dataDir, "lock"))
  return holder !== null && isAlive(holder)
}

function claim(file: string, holder: Holder): boolean {
  const draft = `${file}.${holder.token}`
  writePrivateJson(draft, holder)
  try {
    linkSync(draft, file)
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false
    throw error
  } finally {
    rmSync(draft)
  }
}

/** One shop to a data folder. A holder that is stopping keeps silent, so the next start waits for it. */
export async function lockDataDir(
  dataDir: string,
  url: string,
  isStopping: () => boolean,
): Promise<() => void> {
  const file = path.join(dataDir, "lock")
  const token = randomUUID()
  const server = createServer((socket) => {
    socket.on("error", () => socket.destroy())
    if (!isStopping()) socket.end(token)
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  const { port } = server.address() as AddressInfo

  while (!claim(file, { pid: process.pid, port, token, url })) {
    const holder = readHolder(file)
    if (holder && (await isAlive(holder))) {
      server.close()
      throw new Failure(
        `This shop is already running at ${holder.url} (process ${holder.pid}): stop that one first.`,
      )
    }
    if (readHolder(file)?.token === holder?.token) rmSync(file, { force: true })
  }
  return () => rmSync(file, { force: true })
}
