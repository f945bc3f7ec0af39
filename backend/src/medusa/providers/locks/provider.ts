import type { ILockingProvider, Logger } from "@medusajs/framework/types"
import { InMemoryLockingProvider } from "@medusajs/locking/dist/providers/in-memory"
import { RedisLockingProvider } from "@medusajs/locking-redis/dist/services/redis-lock"
import { Redis } from "ioredis"

// Long enough for a queue of shoppers who all paid in the same second. Medusa's steps would wait 5 s.
const WAIT_SECONDS = 90
// Renewed while the work runs, so this is how long a dead process holds a lock in Redis.
const LEASE_SECONDS = 15
const LONGEST_HOLD_MINUTES = 5

function locksInRedis(url: string, logger: Logger): ILockingProvider {
  type Client = ConstructorParameters<typeof RedisLockingProvider>[0]["redisClient"]
  // The provider adds its own commands to the client. An outage shows in the calls that it fails.
  const redisClient = new Redis(url).on("error", () => undefined) as Client
  return new RedisLockingProvider({ redisClient, logger }, { maximumRetryInterval: 100 })
}

/**
 * Stands in front of Medusa's provider, in memory or in Redis, and hands it one key at a time in
 * sorted order. Given several at once, both take them in any order and keep them after a time-out.
 */
export class OrderedLocks implements ILockingProvider {
  static identifier = "ordered"

  private readonly logger: Logger
  private readonly locks: ILockingProvider

  /** Medusa gives a locking provider the module's options, not its own. */
  constructor({ logger }: { logger: Logger }, { redisUrl }: { redisUrl?: string }) {
    this.logger = logger
    this.locks = redisUrl ? locksInRedis(redisUrl, logger) : new InMemoryLockingProvider()
  }

  execute<Result>(
    keys: string | string[],
    job: () => Promise<Result>,
    { timeout = WAIT_SECONDS }: { timeout?: number } = {},
  ): Promise<Result> {
    const deadline = Date.now() + timeout * 1000
    const sorted = [...new Set([keys].flat())].sort()
    const holdFrom = (position: number): Promise<Result> => {
      const key = sorted[position]
      if (key === undefined) return this.watched(job)
      return this.locks.execute(key, () => holdFrom(position + 1), {
        timeout: (deadline - Date.now()) / 1000,
        expire: LEASE_SECONDS,
      })
    }
    return holdFrom(0)
  }

  /**
   * Work that never ends would keep its locks for good, and freeing them under it would let it wake
   * beside its successor. Ending the process does neither: it is restarted, as after any crash.
   */
  private async watched<Result>(job: () => Promise<Result>): Promise<Result> {
    const stuck = new Error(`A lock has been held for ${LONGEST_HOLD_MINUTES} minutes`)
    const timer = setTimeout(() => {
      this.logger.error("Stopping, so that the shop can trade again", stuck)
      process.exit(1)
    }, LONGEST_HOLD_MINUTES * 60_000)
    try {
      return await job()
    } finally {
      clearTimeout(timer)
    }
  }

  // These never wait, so they cannot deadlock.
  acquire: ILockingProvider["acquire"] = (...args) => this.locks.acquire(...args)
  release: ILockingProvider["release"] = (...args) => this.locks.release(...args)
  releaseAll: ILockingProvider["releaseAll"] = (...args) => this.locks.releaseAll(...args)
}
