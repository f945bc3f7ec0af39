import { expect, it } from "vitest"
import { readLaunchFlags } from "./flags"

it("seeds the demo unless told not to", () => {
  expect([[], ["--no-demo"]].map(readLaunchFlags)).toEqual([
    { seedDemo: true },
    { seedDemo: false },
  ])
})

it("names an option that it does not know", () => {
  expect(() => readLaunchFlags(["--no-demo", "--nodemo"])).toThrow('"--nodemo" is not an option')
})
