import { Failure } from "../failure"

export function readLaunchFlags(args: string[]): { seedDemo: boolean } {
  const unknown = args.find((arg) => arg !== "--no-demo")
  if (unknown) throw new Failure(`"${unknown}" is not an option here: the only one is --no-demo.`)
  return { seedDemo: args.length === 0 }
}
