export const FAILURE_SECONDS = 60

/** Remembers for a short while what failed, so that each page view does not try it again. */
export class RecentFailures {
  /** Expiry times by key, soonest first. */
  private readonly expiries = new Map<string, number>()

  add(key: string): void {
    this.expiries.delete(key)
    this.expiries.set(key, Date.now() + FAILURE_SECONDS * 1000)
  }

  has(key: string): boolean {
    for (const [oldest, expiry] of this.expiries) {
      if (expiry > Date.now()) break
      this.expiries.delete(oldest)
    }
    return this.expiries.has(key)
  }
}
