import { expect, it } from "vitest"
import { readLines } from "./test-rig"

async function read(headings: string, cells: string) {
  const { products, errors } = await readLines(`Name,Price,${headings}`, `Peas,2,${cells}`)
  return errors[0]?.message ?? products[0]?.temperature
}

it.each([
  ["ambient", "Ambient|DRY|Dry goods|Room temperature|room temp.|shelf-stable|常温|A|15-25°C"],
  [
    "chilled",
    "Chilled|chill|Fridge|refrigerated|Keep refrigerated|Chiller|冷藏|0-5°C|+4 C|2 to 8℃",
  ],
  [
    "frozen",
    "FROZEN|Freezer|deep freeze|Keep frozen|冷冻|冷凍|-18°C|−18 °C|-18C|-18|'-18|Frozen (-18°C)",
  ],
  ["", "|-|n/a|Automatic"],
])("reads as “%s”: %s", async (temperature, cells) => {
  for (const cell of cells.split("|"))
    expect(await read("Temperature", cell), cell).toBe(temperature)
})

it.each([
  "Temp",
  "Storage Type",
  "TEMPERATURE ZONE",
  "Storage temp. (°C)",
  "温层",
  "Meta: temperature",
])("knows the heading %s", async (heading) => expect(await read(heading, "frozen")).toBe("frozen"))

it("refuses a row whose temperature is unclear, and says why", async () => {
  expect(await read("Temperature", "Chilli")).toMatch(/"Chilli" is not a temperature. Use ambient/)
  for (const cell of ["cool", "cold", "yes", "not frozen"])
    expect(await read("Temperature", cell)).toMatch(/is not a temperature/)
  expect(await read("Temperature", "Chilled/Frozen")).toMatch(/both chilled and frozen/)
  expect(await read("Temperature", "2")).toMatch(/has no unit/)
  expect(await read("Temperature (°C)", "2")).toBe("chilled")
})

it("reads yes-or-no columns, and takes a no as ambient only if both say it", async () => {
  expect(await read("Frozen?", "Y")).toBe("frozen")
  expect(await read("Frozen", "no")).toBeUndefined()
  expect(await read("Frozen,Chilled", "no,no")).toBe("ambient")
  expect(await read("Frozen,Chilled", "yes,yes")).toMatch(/both frozen and chilled/)
})

it("refuses a size that is kept otherwise than its product", async () => {
  const { products, errors } = await readLines(
    "Handle,Name,Size,Price,Temperature",
    "squid,Squid,200 g,2,chilled",
    "squid,Squid,1 kg,8,frozen",
  )
  expect(products).toMatchObject([{ temperature: "chilled", variants: [{ title: "200 g" }] }])
  expect(errors).toMatchObject([{ row: 3, column: "Temperature" }])
})
