import { expect, it } from "vitest"
import { temperaturesAskedBy } from "#contracts/catalogue/storage-instruction"
import { readDemoFiles } from "./demo-files"

it("marks each product as its label says to keep it", () => {
  for (const { handle, label, temperature = "ambient" } of readDemoFiles(".").products)
    expect(temperaturesAskedBy(label?.storage ?? "")[0] ?? "ambient", handle).toBe(temperature)
})
