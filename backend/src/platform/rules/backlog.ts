import { inBatches } from "./batches"

/**
 * Records that have changed, and have yet to be read again. Whoever needs a few reads just those,
 * without waiting for the rest. No record is in two reads at once, so an older read never overwrites
 * a newer one.
 */
export class Backlog<Part> {
  /** By id, the parts that have changed since its last read began. */
  private readonly stale = new Map<string, Set<Part>>()
  private readonly reads = new Map<string, Promise<void>>()
  private readonly unscheduled = new Set<string>()
  private readonly jobs = new Set<Promise<void>>()

  constructor(
    private readonly read: (changed: Map<string, Set<Part>>) => Promise<void>,
    private readonly batchSize: number,
  ) {}

  add(ids: Iterable<string>, part: Part): void {
    for (const id of ids) {
      this.stale.set(id, (this.stale.get(id) ?? new Set<Part>()).add(part))
      this.unscheduled.add(id)
    }
  }

  isEmpty(): boolean {
    return this.stale.size + this.reads.size === 0
  }

  has(id: string): boolean {
    return this.stale.has(id) || this.reads.has(id)
  }

  /** Resolves once each has been read since it was last added. */
  async clear(ids: string[]): Promise<void> {
    // These began before the latest change, and may have missed it.
    await Promise.allSettled(this.readsOf(ids.filter((id) => this.stale.has(id))))
    this.begin(ids.filter((id) => !this.reads.has(id)))
    await Promise.all(this.readsOf(ids))
  }

  /** What was added since the last call is a job of its own, so one change never queues behind thousands. */
  async clearAll(): Promise<void> {
    if (this.unscheduled.size > 0) {
      const job = this.workThrough([...this.unscheduled]).finally(() => this.jobs.delete(job))
      this.unscheduled.clear()
      this.jobs.add(job)
    }
    await Promise.all(this.jobs)
  }

  private async workThrough(ids: string[]): Promise<void> {
    try {
      for (const batch of inBatches(ids, this.batchSize)) await this.clear(batch)
    } catch (error) {
      for (const id of ids) if (this.has(id)) this.unscheduled.add(id)
      throw error
    }
  }

  private readsOf(ids: string[]): Promise<void>[] {
    return [...new Set(ids.flatMap((id) => this.reads.get(id) ?? []))]
  }

  private begin(ids: string[]): void {
    const changed = new Map<string, Set<Part>>()
    for (const id of ids) {
      const parts = this.stale.get(id)
      if (parts) changed.set(id, parts)
      this.stale.delete(id)
    }
    if (changed.size === 0) return
    const read = (async (): Promise<void> => {
      try {
        await this.read(changed)
      } catch (error) {
        for (const [id, parts] of changed) for (const part of parts) this.add([id], part)
        throw error
      } finally {
        for (const id of changed.keys()) this.reads.delete(id)
      }
    })()
    for (const id of changed.keys()) this.reads.set(id, read)
  }
}
