/** Gives everyone who asks for a key while its job is under way the result of that one job. */
export class SharedJobs<Result> {
  private readonly underWay = new Map<string, Promise<Result>>()

  join(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = this.underWay.get(key) ?? job().finally(() => this.underWay.delete(key))
    this.underWay.set(key, result)
    return result
  }
}
