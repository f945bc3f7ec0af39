import { once } from "node:events"
import { createServer } from "node:net"
import { Failure } from "../failure"

/** Asked before the slow steps, so that nobody waits for a build to hear that the port is taken. */
export async function checkPort(host: string, port: number): Promise<void> {
  const server = createServer()
  try {
    await once(server.listen(port, host), "listening")
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === "EADDRINUSE") {
      throw new Failure(
        `Port ${port} is already in use: stop what is using it, or set PORT to another.`,
      )
    }
    if (code === "EACCES")
      throw new Failure(`This user may not use port ${port}: set PORT to 1024 or above.`)
    throw new Failure(`HOST is ${host}, which is not an address of this machine.`)
  }
  await once(server.close(), "close")
}
