import { Failure } from "../failure"

export async function checkRedis(url: string | undefined): Promise<void> {
  if (!url) return
  const { Redis } = await import("ioredis")
  const client = new Redis(url, { lazyConnect: true, retryStrategy: () => null })
  let cause = ""
  client.on("error", (error: Error) => (cause ||= error.message))
  try {
    await client.connect()
    await client.ping()
  } catch {
    throw new Failure(
      `Redis did not answer at REDIS_URL (${cause || "no reply"}): check the address, and that it is running.`,
    )
  } finally {
    client.disconnect()
  }
}
