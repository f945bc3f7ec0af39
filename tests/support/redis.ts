import { spawn } from "node:child_process"
import { once } from "node:events"
import { createInterface } from "node:readline"
import { canInstallDebianPackages, installDebianPackage } from "../../cli/programs/debian"
import { findOnPath } from "../../cli/programs/find-on-path"

const find = () => findOnPath("redis-server", "valkey-server")[0]

/** A Redis of the test's own that keeps nothing on disk, installed first if the machine has none. */
export async function startRedis(port: number) {
  if (!find() && (await canInstallDebianPackages())) await installDebianPackage("redis-server")
  const program = find()
  if (!program) throw new Error("These tests need redis-server or valkey-server on PATH.")
  const server = spawn(program, ["--bind", "127.0.0.1", "--port", String(port), "--save", ""])
  const ended = once(server, "exit")
  for await (const line of createInterface({ input: server.stdout })) {
    if (!line.includes("Ready to accept connections")) continue
    server.stdout.resume()
    return { url: `redis://127.0.0.1:${port}`, stop: () => (server.kill(), ended) }
  }
  throw new Error(`${program} did not start`)
}
