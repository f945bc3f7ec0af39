import { describe, expect, it } from "vitest"
import { DEFAULT_SETTINGS } from "#features/settings"
import { parcelTermsOf } from "../parcel-terms"
import { eventSchema } from "../rules/events"
import { mailsDue } from "../rules/mails/mails-due"
import type { Order } from "../rules/order"
import { paidOrder } from "../rules/test-rig"
import { showTracking } from "../rules/tracking"
import { deliverAll, dispatch, pack } from "./parcels"
import { carrierOf, sendWithTracking, track, withCarrier } from "./tracking"

const ROYAL_MAIL = "AB123456789GB"

function mailsOf(order: Order) {
  const facts = { shop: DEFAULT_SETTINGS.details, origin: "", link: "", estimate: null }
  return [...mailsDue({ ...facts, order, documents: new Map() }).values()].map((write) => write())
}

describe("a number's carrier", () => {
  it.each([
    [
      "what staff chose",
      { carrier: "dpd" },
      { number: ROYAL_MAIL, carrier: "parcelforce" },
      "parcelforce",
    ],
    ["staff's link", { carrier: "dpd" }, { number: "1", url: "https://www.evri.com/1" }, "evri"],
    ["its form", { carrier: "dpd" }, { number: "ab 1234 5678 9gb" }, "royalMail"],
    [
      "nobody, beside a stranger's link",
      { carrier: "dpd" },
      { number: "1", url: "https://x.example" },
      null,
    ],
  ] as const)("is %s", (_source, delivery, typed, carrier) => {
    expect(withCarrier(paidOrder({ delivery }), typed).carrier).toBe(carrier)
  })

  it("outlasts a correction, unless the new form names another", () => {
    const order = paidOrder()
    track(order, ROYAL_MAIL, "parcelforce")
    track(order, "AB123456780GB")
    expect(carrierOf(order)).toBe("parcelforce")
    track(order, "H01HYA0012345678")
    expect(carrierOf(order)).toBe("evri")
  })

  it("is not stored without a number", () => {
    expect(() => track(paidOrder(), undefined, "dpd")).toThrow("Give the tracking number")
  })
})

it.each([
  [
    { optionId: "so_1", carrier: "dpd" },
    { carrier: "dpd", service: "" },
  ],
  [{ optionId: "so_1" }, { carrier: "dhl", service: "N" }],
  [{ name: "Express" }, { carrier: "dhl", service: "N" }],
  [
    { optionId: "so_gone", name: "Express" },
    { carrier: null, service: "" },
  ],
])("takes from the live option only what the sale %j lacks", (delivery, terms) => {
  const live = { id: "so_1", name: "Express", carrier: "dhl", service: "N" }
  expect(parcelTermsOf(paidOrder({ delivery }), [live])).toMatchObject(terms)
})

it("links an older bare number by its form, and keeps a typed one inside its link", () => {
  const older = {
    kind: "tracked",
    parcelId: null,
    tracking: [{ number: "ab 123456789 gb", url: null }],
  }
  expect(eventSchema.parse(older).tracking.map(showTracking)).toMatchObject([
    {
      carrier: "Royal Mail",
      url: `https://www.royalmail.com/track-your-item#/tracking-results/${ROYAL_MAIL}`,
    },
  ])
  expect(showTracking({ number: "1&a=#/", url: null, carrier: "dpd" }).url).toBe(
    "https://track.dpd.co.uk/search?reference=1%26A%3D%23%2F",
  )
})

describe("a number that follows dispatch", () => {
  it("is e-mailed once", () => {
    const order = paidOrder()
    dispatch(order)
    for (const number of [ROYAL_MAIL, ROYAL_MAIL, "", "ab 123456789 gb"]) track(order, number)
    expect(mailsOf(order).filter(({ subject }) => subject.startsWith("Tracking"))).toMatchObject([
      { text: expect.stringContaining(`Royal Mail tracking number: ${ROYAL_MAIL} <https://`) },
    ])
  })

  it("is not e-mailed once the parcel has arrived, or if staff asked for silence", () => {
    const [arrived, silent] = [paidOrder(), paidOrder()]
    dispatch(arrived)
    deliverAll(arrived)
    dispatch(silent, true)
    for (const order of [arrived, silent]) track(order, ROYAL_MAIL)
    expect([arrived, silent].map((order) => mailsOf(order).length)).toEqual([1, 0])
  })
})

it("tells of an order that was packed in parts in one e-mail", () => {
  const order = paidOrder()
  pack(order, [{ lineId: "rice", units: 1 }])
  sendWithTracking(
    order,
    ["11", "22"].map((number) => ({ number, url: null, carrier: "dpd" })),
  )
  expect(mailsOf(order)).toMatchObject([
    { subject: expect.stringMatching(/^Your /), text: expect.stringMatching(/DPD.*11[^]+DPD.*22/) },
  ])
})
