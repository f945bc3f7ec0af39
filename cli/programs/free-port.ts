import { once } from "node:events"
import { createServer, type AddressInfo } from "node:net"

/** A port of 127.0.0.1 that is free now. Nothing reserves it, so listen on it soon. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1")
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  await once(server.close(), "close")
  return port
}
