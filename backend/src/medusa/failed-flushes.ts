import { UnitOfWork } from "@medusajs/framework/mikro-orm/core"

/**
 * MikroORM queues a flush behind one that is running, and forgets the queue if that one fails. So
 * when PostgreSQL crashed, Medusa's work would wait for ever, holding its locks. This fails it instead.
 */
export function failFlushesQueuedBehindAFailure(): void {
  const { commit } = UnitOfWork.prototype
  const running = new WeakMap<UnitOfWork, Promise<void>>()
  UnitOfWork.prototype.commit = function (this: UnitOfWork): Promise<void> {
    const ahead = this["working"] && running.get(this)
    const own = commit.call(this)
    if (ahead) return Promise.race([own, ahead.then(() => own)])
    running.set(this, own)
    return own
  }
}
