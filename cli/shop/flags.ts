import { Failure } from "../failure"

const PARTS = ["server", "worker", "storefront"] as const
export type Part = (typeof PARTS)[number]

export function readLaunchFlags(args: string[]): { seedDemo: boolean; part?: Part } {
  const words = args.flatMap((arg) => arg.split(/(?<=^--only)=/))
  const at = words.indexOf("--only")
  const [, named] = at < 0 ? [] : words.splice(at, 2)
  const part = PARTS.find((name) => name === named)
  if (at >= 0 && !part) throw new Failure(`--only takes one of ${PARTS.join(", ")}.`)
  const unknown = words.find((word) => word !== "--no-demo")
  if (unknown)
    throw new Failure(`"${unknown}" is not an option here: they are --no-demo and --only.`)
  return { seedDemo: words.length === 0, part }
}
