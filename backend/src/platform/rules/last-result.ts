/** Works again only when an argument is another value or object, as a mirror's is after a change. */
export function lastResult<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined
  return (...args) => {
    if (!last?.args.every((arg, at) => arg === args[at])) last = { args, result: work(...args) }
    return last.result
  }
}
