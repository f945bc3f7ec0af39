import { describe, expect, it } from "vitest"
import { readWorkbook } from "#features/import"
import { row, workbook } from "../../import/rules/read/test-rig"
import { paidOrder } from "../../orders/rules/test-rig"
import { matchRows } from "./match-rows"
import { readDespatchFile } from "./read-despatch-file"

const [FIRST, SECOND] = ["AB123456789GB", "15501234567891"]
const HEADINGS = "Order reference,Tracking number"

const read = (...lines: string[]) => readDespatchFile(Buffer.from(lines.join("\r\n")), readWorkbook)
const pairsIn = ({ rows }) => rows.map(({ displayId, numbers }) => [displayId, ...numbers])

it.each([
  [HEADINGS, `00000042,${FIRST}`, `00000043-P1,${SECOND}`],
  [
    "\ufeffDespatched orders;",
    "",
    "CONSIGNMENT NO.;Qty;Senders Ref",
    `ab 1234 5678 9gb;1;42`,
    ";;",
    `${SECOND},00;2;43`,
  ],
  ["Order number,Channel reference,Tracking number", `43,42,${FIRST}`, `42,43,${SECOND}.0`],
  ["Order no\tReference 1\tReference 2\tParcel No", `1\t#42\t\t${FIRST}`, `2\t43.0\t\t'${SECOND}`],
  ["Account|Item|Label", `00001234|00000042|${FIRST}`, `00001234|00000043|${SECOND}`],
  ["Sent today", `1,00000042,${FIRST}`, `2,00000043,${SECOND}`],
  [HEADINGS, `"=""00000042""",${FIRST}`, HEADINGS, `43,"15,501,234,567,891"`],
  ["参考号,运单号", `４２,${FIRST}`, `43,${SECOND}`],
])("finds the references and numbers under %j", async (...lines) => {
  const file = await read(...lines)
  expect(file.refused).toEqual([])
  expect(pairsIn(file)).toEqual([
    [42, FIRST],
    [43, SECOND],
  ])
})

it("reads a workbook that holds them as numbers", async () => {
  const rows = [
    row(1, "Sent"),
    row(3, "Your ref", "Parcel No"),
    row(4, 42, Number(SECOND)),
    row(5, 43, 1.2345678901234e17),
  ]
  const file = await readDespatchFile(workbook(rows.join("")), readWorkbook)
  expect(pairsIn(file)).toEqual([[42, SECOND]])
  expect(file.refused).toMatchObject([{ row: 5, reason: expect.stringContaining("rounded") }])
})

it("reads UTF-16, a carrier's name and several numbers in a cell", async () => {
  const text = `\ufeff${HEADINGS},Service\n42,"${FIRST}, ${SECOND}",Parcelforce express24`
  const { rows } = await readDespatchFile(Buffer.from(text, "utf16le"), readWorkbook)
  expect(rows).toMatchObject([{ numbers: [FIRST, SECOND], carrier: "parcelforce" }])
})

it.each([
  ["42,1.55E+13,", "A spreadsheet has rounded"],
  ['42,"1,55012E+13",', "A spreadsheet has rounded"],
  ["42,15501200000000,", "A spreadsheet has rounded"],
  [`1,42,${FIRST},Sent`, "may have slipped"],
  ["42,,", "no tracking number"],
  ["42,Not tracked,", "is not a tracking number"],
  [`EBAY-42,${FIRST},`, "not one of the shop's"],
  [`42,${FIRST},Cancelled`, "status for it"],
])("refuses the row %s", async (line, reason) => {
  const file = await read("Title", `${HEADINGS},Status`, "", line, `43,${SECOND},Manifested`)
  expect(file.refused).toMatchObject([{ row: 4, reason: expect.stringContaining(reason) }])
  expect(pairsIn(file)).toEqual([[43, SECOND]])
})

it("holds an order's parcels together when one number is ruined", async () => {
  expect((await read(HEADINGS, `00000042-P1,${FIRST}`, "00000042-P2,1.55E+13")).rows).toEqual([])
})

it.each([
  [[""], "empty"],
  [[HEADINGS], "no parcels"],
  [["Name,Town", "Mei,York"], "No references"],
  [["Quantity,Tracking number", `42,${FIRST}`], "No column of order references"],
  [[`42,${FIRST}`], "No column of order references"],
  [["Reference,Weight", "42,1.5"], "No column of tracking numbers"],
  [["Ref 1,Ref 2,Tracking", `42,43,${FIRST}`], 'Both "Ref 1" and "Ref 2"'],
  [[HEADINGS, ...Array(5001).fill(`42,${FIRST}`)], "more than 5,000 rows"],
])("refuses a whole file (%#)", async (lines, message) => {
  await expect(read(...lines)).rejects.toThrow(message)
})

describe("a row is matched", () => {
  async function reasonsFor(lines: string[], orders = [paidOrder()]) {
    const { matches, refused } = matchRows((await read(...lines)).rows, orders)
    return [
      ...matches.map(({ order }) => order.number),
      ...refused.map(({ reason }) => reason),
    ].join()
  }

  it.each([
    [["Order number,Tracking", `42,${FIRST}`], "could be the courier's own"],
    [["Order number,Tracking", `00000042,${FIRST}`], /^00000042$/],
    [["Order number,Tracking,Postcode", `42,${FIRST},yo17hh`], /^00000042$/],
    [[`${HEADINGS},Postcode`, `00000042,${FIRST},LS1 4AP`], /^The row is for LS1 4AP/],
    [[HEADINGS, `41,${FIRST}`], "No order has this number"],
  ])("only on good grounds: %j", async (lines, outcome) => {
    expect(await reasonsFor(lines)).toMatch(outcome)
  })

  it("to no order of the van's", async () => {
    expect(
      await reasonsFor([HEADINGS, `42,${FIRST}`], [paidOrder({ delivery: { kind: "van" } })]),
    ).toBe("It goes by the shop's van.")
  })

  it("to neither of two addresses with one number", async () => {
    const other = paidOrder({ contact: { address: "9 Other Road" } })
    other.head.displayId = 43
    expect(
      await reasonsFor([HEADINGS, `42,${FIRST}`, `43,${FIRST}`], [paidOrder(), other]),
    ).toMatch(/^The file gives.*,The file gives/)
  })
})
