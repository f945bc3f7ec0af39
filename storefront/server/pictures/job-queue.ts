type Job<Result> = () => Promise<Result>

/** Runs a bounded number of jobs at once, in the order they were asked for. */
export class JobQueue {
  private running = 0
  private readonly urgent: (() => void)[] = []
  private readonly idle: (() => void)[] = []

  constructor(private readonly limit: number) {}

  run<Result>(job: Job<Result>): Promise<Result> {
    return this.enqueue(this.urgent, job)
  }

  /** Starts the job only when nothing else is running or waiting its turn. */
  runWhenIdle<Result>(job: Job<Result>): Promise<Result> {
    return this.enqueue(this.idle, job)
  }

  private async enqueue<Result>(line: (() => void)[], job: Job<Result>): Promise<Result> {
    await new Promise<void>((start) => {
      line.push(start)
      this.startNext()
    })
    try {
      return await job()
    } finally {
      this.running--
      this.startNext()
    }
  }

  private startNext(): void {
    if (this.running >= this.limit) return
    const start = this.urgent.shift() ?? (this.running === 0 ? this.idle.shift() : undefined)
    if (!start) return
    this.running++
    start()
  }
}
