import { once } from "node:events"
import { createServer, Server, type AddressInfo } from "node:net"
import { expect, it, onTestFinished, vi } from "vitest"
import { checkPort } from "./check-port"

it("refuses a taken port, and leaves a free one free", async () => {
  const server = createServer().listen(0, "127.0.0.1")
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  await expect(checkPort("127.0.0.1", port)).rejects.toThrow(`Port ${port} is already in use`)

  await once(server.close(), "close")
  await checkPort("127.0.0.1", port)
  await expect(checkPort("127.0.0.1", port)).resolves.toBeUndefined()
})

it.each([
  ["EACCES", "This user may not use port 80"],
  ["EADDRNOTAVAIL", "HOST is shop.example, which is not an address of this machine."],
])("explains %s", async (code, message) => {
  const listen = vi.spyOn(Server.prototype, "listen").mockImplementation(function (this: Server) {
    process.nextTick(() => this.emit("error", Object.assign(new Error(code), { code })))
    return this
  })
  onTestFinished(() => listen.mockRestore())
  await expect(checkPort("shop.example", 80)).rejects.toThrow(message)
})
