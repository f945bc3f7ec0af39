import { expect, it } from "vitest"
import { readWorkbook } from "#features/import"
import { Entries } from "./entries"
import { readTillFile } from "./read-till-file"

const now = new Date("2027-07-10T12:00:00Z")
const read = (...lines: string[]) =>
  readTillFile(Buffer.from(lines.join("\n")), readWorkbook, { day: "", now })

async function entriesOf(...rows: string[]) {
  const [{ lines, errors }, entries] = [await read(...rows), new Entries()]
  expect(errors).toEqual([])
  for (const line of lines) entries.add(line, { packId: line.barcode, units: 1 })
  return entries.sorted.map(({ key, quantity, takingsPence }) => [key, quantity, takingsPence])
}

const HEADINGS = "Receipt,Date,Time,Barcode,Qty,Total"

it.each([
  [
    "\ufeffDaily sales",
    "",
    "TOTAL (£);qty;EAN;Receipt No.;Date/Time",
    "4,98;2;501;41;2027-07-01 09:05",
  ],
  [HEADINGS, "0041,1 Jul 2027,9:05 am,501,1,£2.49", "0041,,,501,1.0,2.49", "Total,,,,2,4.98"],
  [
    "Transaction ID\tTimestamp\tGTIN\tQuantity\tUnit price",
    "41\t2027-06-30T23:30:00Z\t501\t2\t2.49",
  ],
  [`${HEADINGS},Status`, "41,01/07/27,,501,2,4.98,Paid", "41,01/07/27,,501,5,9,Voided"],
])("knows the same sale however it was saved: %s", async (...rows) => {
  expect(await entriesOf(...rows)).toEqual(
    await entriesOf(HEADINGS, "41,01/07/2027,09:05:30,501,2,4.98"),
  )
})

it("tells apart two days' or tills' receipts with one number, and a refund from its sale", async () => {
  const rows = ["1,1/7/27,A,5,1", "1,2/7/27,A,5,1", "1,1/7/27,B,5,1", "1,1/7/27,A,5,-1"]
  expect(await entriesOf("Receipt,Date,Till,Barcode,Qty", ...rows)).toHaveLength(4)
})

it("knows a sale with no receipt by its minute, since a spreadsheet drops seconds", async () => {
  const at = (time: string) => entriesOf("Date,Barcode,Qty", `1/7/2027 ${time},5,1`)
  expect(await at("09:05:30")).toEqual(await at("09:05"))
  expect(await at("09:06")).not.toEqual(await at("09:05"))
})

it.each(["-2,-4.98,", "(2),(£4.98),", "2-,4.98-,", "2,4.98,Refund", "-2,-£4.98,Void"])(
  "reads %s as a refund",
  async (cells) => {
    const { lines } = await read("Receipt,SKU,Qty,Total,Type", `1,A,${cells}`)
    expect(lines).toMatchObject([{ quantity: -2, takingsPence: 498 }])
  },
)

it("leaves out takings that are not in pounds with VAT", async () => {
  for (const heading of ["Total ex VAT", "Total (€)", "Net sales"])
    expect((await read(`Receipt,SKU,Qty,${heading}`, "1,A,1,2")).lines[0]?.takingsPence).toBeNull()
})

it.each([
  ["1,1/7/27,,501,,1", "Qty", "no quantity"],
  ["1,1/7/27,,501,20000,1", "Qty", "10,000 at most"],
  ["1,1/7/27,,501,1,-0.50", "Total", "a refund or a discount"],
  ["1,11/7/27,,501,1,1", "Date", "has not come yet"],
  ["1,,,501,1,1", "Date", "no date"],
  ["1,1/7/27,25:00,501,1,1", "Time", "not a time"],
  ["1,1/7/27,,5.01E+12,1,1", "Barcode", "scientific notation"],
])("refuses the row %s", async (row, column, cause) => {
  expect(await read(HEADINGS, row)).toMatchObject({
    lines: [],
    errors: [{ row: 2, column, message: expect.stringContaining(cause) }],
  })
})

it("refuses a file whose dates have the month first", async () => {
  const reading = read("Date,SKU,Qty", "6/7/2027,A,1", "6/25/2027,A,1")
  await expect(reading).rejects.toThrow("month first")
})

it.each([
  ["0.94", 1.88, false],
  ["940 g", 1.88, false],
  ['"0,940"', 1.88, false],
  ["0.1kg", 0.2, false],
  ["2.000", 4, true],
  ["2", 2, true],
])("takes the quantity %s as %d steps of 500 g", async (quantity, steps, isCountToo) => {
  const [line] = (await read(HEADINGS, `1,1/7/27,,501,${quantity},1`)).lines
  const entries = new Entries()
  entries.add(line, { packId: "pork", units: 1, stepGrams: 500 })
  entries.add(line, { packId: "tin", units: 1 })
  expect(entries.sorted.map(({ quantity }) => quantity)).toEqual(isCountToo ? [steps, 2] : [steps])
  expect(entries.refused).toMatchObject(
    isCountToo
      ? []
      : [{ row: 2, column: "Qty", message: expect.stringContaining("not a whole number") }],
  )
})
