import PQueue from "p-queue"

type Job<Result> = () => Promise<Result>

/** Runs a bounded number of jobs at once, in the order they were asked for. */
export class JobQueue {
  private readonly jobs: PQueue
  // A low priority would not do: slow jobs could then take every place before an urgent one came.
  private readonly idleJobs = new PQueue({ concurrency: 1 })

  constructor(concurrency: number) {
    this.jobs = new PQueue({ concurrency })
  }

  run<Result>(job: Job<Result>): Promise<Result> {
    return this.jobs.add(job)
  }

  /** Starts the job only when nothing else is running or waiting its turn. */
  runWhenIdle<Result>(job: Job<Result>): Promise<Result> {
    return this.idleJobs.add(() => this.jobs.onIdle().then(() => this.jobs.add(job)))
  }
}
