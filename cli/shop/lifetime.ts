const PARENT_CHECK_MS = 500

/** Knows when the command has been told to stop, and undoes what it started, last thing first. */
export class Lifetime {
  private readonly controller = new AbortController()
  private readonly cleanups: (() => unknown)[] = []
  private readonly parent = process.ppid
  readonly signal = this.controller.signal
  readonly ended = new Promise<void>((resolve) =>
    this.signal.addEventListener("abort", () => resolve()),
  )

  constructor() {
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
      process.on(name, () => this.controller.abort())
    // A closed terminal must not stop the clean-up with a failed write.
    process.stdout.on("error", () => undefined)
    setInterval(() => this.isStopping(), PARENT_CHECK_MS).unref()
  }

  isStopping(): boolean {
    // npm cannot pass on a kill -9, and whoever sent it meant the shop.
    if (process.env.npm_lifecycle_event && process.ppid !== this.parent) this.controller.abort()
    return this.signal.aborted
  }

  onStop(cleanup: () => unknown): void {
    this.cleanups.push(cleanup)
  }

  /** Gives `work`'s exit status, or 0 if it failed only because it was interrupted. */
  async run(work: () => Promise<number>): Promise<number> {
    try {
      return await work()
    } catch (error) {
      if (this.signal.aborted) return 0
      throw error
    } finally {
      this.controller.abort()
      for (let cleanup; (cleanup = this.cleanups.pop());) await cleanup()
    }
  }
}
