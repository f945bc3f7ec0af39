import { describe, expect, it } from "vitest"
import { sum } from "#contracts/common/pence"
import { USUAL_PACKAGING } from "#contracts/couriers/labels"
import { pack, refundMissing, ship } from "#features/orders"
import { paidOrder, unpaidOrder } from "../../orders/rules/test-rig"
import { plainPhone } from "./addressee"
import { LABEL_COLUMNS, labelsOf } from "./label-columns"
import { isReady, planLabels } from "./plan-labels"
import { splitParcels } from "./split-parcels"

const RICE = { packId: "rice", name: "Rice", size: "10 kg", grams: 10_000, quantity: 1 }
const TERMS = { carrier: null, service: "TPN24", parcelGrams: 20_000 }

function planOf(order, circumstances = {}) {
  const usual = { consignment: undefined, terms: TERMS, packaging: USUAL_PACKAGING, coldWait: null }
  return planLabels(order, { ...usual, gramsNow: () => 0, ...circumstances })
}

function cellsOf(plan, format = "clickAndDrop") {
  return labelsOf([plan], "2027-01-04").map((label) =>
    Object.fromEntries(
      Object.entries(LABEL_COLUMNS[format]).map(([heading, read]) => [heading, read(label)]),
    ),
  )
}

const planTo = (contact) => planOf(paidOrder({ lines: [RICE], contact }))
const parcelsOf = (...args) =>
  planOf(...args).row.parcels.map(({ reference, grams }) => [reference, grams])

it("writes what a courier asks for", () => {
  const lines = [{ ...RICE, grams: 500, temperature: "frozen", ageRestricted: true }]
  const contact = { firstName: "美", lastName: "陈", romanName: "Mei Chen", note: "Side door" }
  expect(cellsOf(planOf(paidOrder({ lines, contact })), "general")).toMatchObject([
    {
      ...{
        "Order reference": "00000042",
        "Full name": "Mei Chen",
        Postcode: "YO1 7HH",
        Country: "GB",
      },
      ...{ "Weight (kg)": "1.800", "Package size": "medium parcel", "Service code": "TPN24" },
      ...{ Temperature: "Frozen", "Age check": "Yes", "Special instructions": "Side door" },
      "Despatch date": "04/01/2027",
    },
  ])
})

it("gives Click & Drop no other carrier's service", () => {
  const plan = planOf(paidOrder({ lines: [RICE] }), { terms: { ...TERMS, carrier: "dpd" } })
  expect(cellsOf(plan)[0]["Service code"]).toBe("")
})

it("lets a sack over the parcel limit go only when staff choose it", () => {
  const rowOf = (grams) => planOf(paidOrder({ lines: [{ ...RICE, grams }] })).row
  expect(isReady(rowOf(19_700))).toBe(true)
  expect(isReady(rowOf(20_000))).toBe(false)
  expect(rowOf(20_000)).toMatchObject({
    obstacles: [],
    remarks: [expect.stringContaining("over the limit of 20 kg")],
  })
})

it("says when the address has changed since the label was made", () => {
  const order = paidOrder({ lines: [RICE] })
  order.add({ kind: "corrected", part: "address" }, { at: "2026-07-01T12:00:00Z" })
  const remarksIfFiled = (filedAt) => planOf(order, { consignment: { filedAt } }).row.remarks
  expect(remarksIfFiled("2026-07-01T11:00:00Z")).toEqual([expect.stringContaining("has changed")])
  expect([remarksIfFiled("2026-07-01T13:00:00Z"), remarksIfFiled(null)]).toEqual([[], []])
})

it.each([
  ["07700900123", "07700 900123"],
  ["+44 (0)7700 900123", "07700 900123"],
  ["447700900123", "07700 900123"],
  ["7700-900-123", "07700 900123"],
  ["０７７００９００１２３ or 0113 496 0000", "07700 900123"],
  ["+86 138 0013 8000", "0086 13800138000"],
  ["(+852) 5123 4567", "0085 251234567"],
  ["ask at the desk", ""],
])("writes the phone %s as text", (typed, written) => {
  expect(plainPhone(typed)).toBe(written)
})

describe("an address", () => {
  const words = (count: number, word = "Lane") => Array(count).fill(word).join(" ")

  it("starts no formula, and gains no apostrophe", () => {
    const contact = {
      firstName: "=1+1",
      company: "＠SUM(A1)",
      note: " - +cmd",
      email: "+a@example.com",
    }
    const [cells] = cellsOf(planTo({ ...contact, address: `${words(20)} =2`, city: "\u200b=York" }))
    expect(Object.values(cells).filter((cell) => /^['=+\-@＠\s]/.test(cell))).toEqual([])
  })

  it("is wrapped whole, or held back", () => {
    const [address, address2] = [words(25), words(25, "Flat")]
    expect(planTo({ address, address2 }).to.lines.join(" ")).toBe(`${address}, ${address2}`)
    expect(planTo({ address, address2 }).to.lines.map(({ length }) => length <= 100)).toEqual([
      true,
      true,
      true,
    ])
    expect(planTo({ address: words(40), address2: words(40) }).row.obstacles).toEqual([
      expect.stringContaining("too long"),
    ])
  })

  it("keeps a bare house number with its street", () => {
    expect(planTo({ address: "1-3", address2: "Mill Lane" }).to.lines).toEqual(["1-3 Mill Lane"])
  })

  it.each([
    [{ firstName: "美" }, ["The label needs the name in Roman letters."]],
    [{ city: "约克" }, ["The label needs the address in Roman letters."]],
    [{ firstName: "Nguyễn", lastName: "O'Brien 🌸" }, []],
  ])("is Roman: %j", (contact, obstacles) => {
    expect(planTo(contact).row.obstacles).toEqual(obstacles)
  })

  it("says when Click & Drop gets only part of a note", () => {
    const plan = planTo({ note: words(30) })
    expect(cellsOf(plan)[0]["Special instructions"]).toHaveLength(100)
    expect(cellsOf(plan, "general")[0]["Special instructions"]).toBe(words(30))
    expect(plan.row.remarks).toEqual([expect.stringContaining(words(30))])
  })
})

describe("a weight", () => {
  it("is of what is still to send, under references not used before", () => {
    const order = paidOrder({ lines: [{ ...RICE, grams: 9000, quantity: 4 }] })
    expect(parcelsOf(order)).toEqual([
      ["00000042-P1", 18_300],
      ["00000042-P2", 18_300],
    ])
    refundMissing(order, { packId: "rice", quantity: 1 })
    pack(order, [{ lineId: "rice", units: 2 }])
    ship(order, order.state.parcels[0].id, [])
    expect(parcelsOf(order)).toEqual([["00000042-S2", 9300]])
  })

  it("comes from the catalogue if the sale lacks it, and is never invented", () => {
    const order = paidOrder({ lines: [{ ...RICE, grams: 0 }] })
    expect(parcelsOf(order, { gramsNow: () => 700 })).toEqual([["00000042", 1000]])
    expect(planOf(order).row).toMatchObject({
      parcels: [],
      obstacles: [expect.stringContaining("No weight is known for Rice")],
    })
  })

  it("is staff's, until the goods change", () => {
    const order = paidOrder({ lines: [{ ...RICE, grams: 1000, quantity: 2 }] })
    const consignment = { weighed: { grams: [2500], units: 2 } }
    expect(parcelsOf(order, { consignment })).toEqual([["00000042", 2500]])
    refundMissing(order, { packId: "rice", quantity: 1 })
    expect(parcelsOf(order, { consignment })).toEqual([["00000042", 1300]])
  })

  it("is all there in the parcels, none over the limit but for a single pack", () => {
    let seed = 1
    const upTo = (most: number) => 1 + ((seed = (seed * 48_271) % 2_147_483_647) % most)
    for (let run = 0; run < 300; run += 1) {
      const goods = Array.from({ length: upTo(6) }, () => ({
        name: "x",
        units: upTo(8),
        grams: upTo(upTo(25_000)),
      }))
      const loads = splitParcels(goods, 300, 20_000)
      expect(sum(loads.map(({ grams }) => grams - 300))).toBe(
        sum(goods.map(({ units, grams }) => units * grams)),
      )
      for (const { contents } of loads.filter(({ grams }) => grams > 20_000))
        expect(contents).toEqual(["1 × x"])
    }
  })
})

it("holds back what may not leave", () => {
  expect(
    planOf(unpaidOrder({ lines: [RICE] }), { coldWait: "It would wait." }).row.obstacles,
  ).toEqual(["It has not been paid for.", "It would wait."])
})
