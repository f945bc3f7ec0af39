import fc from "fast-check"
import { expect, test } from "vitest"
import { asPrinted, barcodeKey, checkDigit, isGtin, isShopLabel, unitInside } from "./barcode"
import { SEPARATOR as GS } from "./gs1"
import { looksScanned, readScan } from "./scan"

const read = (text: string) => readScan(text, "2026-12-31")
const GTIN = "09506000134352"
const EAN = "9506000134352"
const MEAT = { code: EAN, batch: "AB12", date: { kind: "useBy", day: "2027-01-31" }, netGrams: 750 }

test.each([
  `01 ${GTIN} 17 270131 3103 000750 10 AB12`,
  `(01)${GTIN}(17)270131(3103)000750(10)AB12`,
  `(01) ${GTIN} (10) AB12 (17) 270131 (3103) 000750`,
  `01${GTIN}172701313103000750` + "10AB12",
  `]C101${GTIN}10AB12${GS}172701003102000075`,
  `]d2${GS}01${GTIN}21S/N9${GS}10AB12${GS}422826${GS}11261201172701313103000750${GS}`,
  `https://id.example/01/${GTIN}/10/AB%312?17=270131&3103=000750`,
])("reads %j", (text) => expect(read(text)).toMatchObject({ ...MEAT, isGuessed: false }))

test.each([
  [`01${GTIN}15280200`, { date: { kind: "bestBefore", day: "2028-02-29" } }],
  [`01${GTIN}1527060117270131`, { date: MEAT.date }],
  [`02${GTIN}3724`, { code: EAN, count: 24, namesContents: true }],
  [`01${GTIN}3000000012`, { count: 12, namesContents: false, isGuessed: false }],
  [`01${GTIN}3201001500`, { netGrams: null }],
  ["1727013110AB12", { code: "", batch: "AB12", date: MEAT.date }],
  ["]C110AB12", { code: "", batch: "AB12" }],
  [`]E0${EAN}`, { code: EAN }],
  ["9 506000 134352", { code: EAN }],
  ["９５０６０００１３４３５２", { code: EAN }],
  ["JG-SOY-500", { code: "JG-SOY-500", batch: "", date: null }],
  // These begin as GS1 fields do.
  ["0123456789012", { code: "0123456789012" }],
  ["17270131000006", { code: "17270131000006", date: null }],
])("reads %j", (text, scan) => expect(read(text)).toMatchObject(scan))

test.each([
  [`01${GTIN}10AB12172701313103000750`, { ...MEAT, isGuessed: true }],
  [`02${GTIN}15270600371210L77`, { count: 12, batch: "L77", isGuessed: true }],
  [`02${GTIN}10L773712`, { count: 12, batch: "L77", isGuessed: true }],
  // It has its date already, that is no date, and that year is too far off.
  [`01${GTIN}1727013110A15270131`, { batch: "A15270131", isGuessed: false }],
  [`01${GTIN}10A17271331`, { batch: "A17271331", date: null, isGuessed: false }],
  [`01${GTIN}10A17800131`, { batch: "A17800131", date: null, isGuessed: false }],
])("without its separators, reads %j", (text, scan) => expect(read(text)).toMatchObject(scan))

test.each([
  ["010950600013435317270131", /check digit/],
  [`01${GTIN}17270231`, /not a real one/],
  [`01${GTIN}172701`, /missing or wrong/],
  [`(01)${EAN}(17)270131`, /missing or wrong/],
  [`01${GTIN}10${"A".repeat(21)}`, /missing or wrong/],
  ["00106141411234567897", /pallet/],
  [" ", /empty/],
])("refuses %j", (text, fault) =>
  expect(read(text)).toEqual({ fault: expect.stringMatching(fault) }),
)

test("tells cases, shops' labels and words apart", () => {
  expect([unitInside("19506000134359"), unitInside(GTIN), unitInside(EAN)]).toEqual([
    EAN,
    null,
    null,
  ])
  expect(["2012345003493", EAN].map(isShopLabel)).toEqual([true, false])
  expect([EAN, "(01)0", "]C1", "rice 5kg", "100 plus"].map(looksScanned)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ])
})

const digits = (length: number) => fc.stringMatching(new RegExp(`^\\d{${length}}$`))
const gtins = digits(13).map((body) => body + checkDigit(body))
const days = fc.date({
  min: new Date("2026-01-01"),
  max: new Date("2035-12-31"),
  noInvalidDate: true,
})
const word = fc.stringMatching(/^[A-Za-z0-9/.-]{1,20}$/)

test("any label is read back, in any order and any spelling, among fields that are of no use", () => {
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 })
  fc.assert(
    fc.property(
      gtins,
      word,
      word,
      days,
      fc.integer({ min: 1, max: 9999 }),
      order,
      (gtin, batch, other, date, count, order) => {
        const day = date.toISOString().slice(0, 10)
        const fields = [
          ["10", batch, GS],
          ["15", day.slice(2).replaceAll("-", ""), ""],
          ["37", String(count), GS],
          ["21", other, GS],
          ["240", other, GS],
          ["3302", "001250", ""],
          ["414", "5012345000008", ""],
        ]
        const label = [["02", gtin, ""], ...order.map((index) => fields[index])]
        for (const text of [
          label.map((field) => field.join("")).join(""),
          label.map(([name, value]) => `(${name})${value}`).join(""),
          label.map(([name, value]) => `${name} ${value}`).join(" "),
        ])
          expect(read(text)).toMatchObject({
            code: asPrinted(gtin),
            batch,
            count,
            date: { day },
            isGuessed: false,
          })
      },
    ),
    { seed: 17 },
  )
})

test("a number is the same however it is padded, and one wrong digit is always noticed", () => {
  fc.assert(
    fc.property(digits(11), fc.nat(11), fc.integer({ min: 1, max: 9 }), (body, place, by) => {
      const upc = body + checkDigit(body)
      for (const text of [upc, `0${upc}`, `00${upc}`, `0100${upc}`])
        expect(barcodeKey(Reflect.get(read(text), "code"))).toBe(barcodeKey(upc))
      const slipped = upc.slice(0, place) + ((Number(upc[place]) + by) % 10) + upc.slice(place + 1)
      expect(isGtin(slipped)).toBe(false)
    }),
    { seed: 17 },
  )
})

test("no text makes it throw", () => {
  const piece = fc.oneof(
    fc.constantFrom("01", GTIN, "10", "17", "37", "21", "310", GS, "(", ")", " ", "]C1"),
    fc.string(),
  )
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => void read(pieces.join(""))),
    { seed: 17, numRuns: 1000, examples: [[["]C1", "10".repeat(140)]]] },
  )
})
