import { expect, it } from "vitest"
import { toSoldDelivery } from "#features/delivery"
import { indexOf, product } from "../../catalogue/rules/test-rig"
import { optionWith } from "../../delivery/rules/test-rig"
import { objectToAddition } from "./fit-addition"

const [TUESDAY, FRIDAY] = [new Date("2026-06-09T09:00:00Z"), new Date("2026-06-12T09:00:00Z")]
const NEXT_DAY = { days: { least: 1, most: 1 } }

function line(name: string, { temperature = "ambient", ...variant }: Record<string, unknown> = {}) {
  const found = indexOf(product(name)).pack(name)!
  const entry = { ...found.entry, card: { ...found.entry.card, temperature } }
  return { ...found, entry, variant: { ...found.variant, ...variant }, quantity: 2 }
}

function objections(plan: object, lines: object[], { now = TUESDAY, held = {}, slot = null } = {}) {
  const option = optionWith({ name: "Express", ...plan })
  const first = {
    ...{ number: "00000042", option, details: { postcode: "LS6 1AA" }, sendableFrom: now },
    delivery: { ...toSoldDelivery(option), slot },
    lines: [{ productId: "rice", quantity: 1, grams: 5000, temperature: "ambient", ...held }],
  }
  const circumstances = { shippingProfileId: option.profileId, closedDays: [], now }
  return objectToAddition(first, lines, circumstances).map(({ message }) => message)
}

it("weighs the two orders together", () => {
  const flour = line("Flour", { weightGrams: 1500 })
  expect(objections({ maxGrams: 8000 }, [flour])).toEqual([])
  expect(objections({ maxGrams: 7000 }, [flour])).toEqual([
    "Express takes up to 7 kg, and with these goods order 00000042 would weigh 8 kg.",
  ])
})

it("refuses cold goods that would put the first order's day back", () => {
  const tofu = line("Tofu", { temperature: "chilled" })
  expect(objections(NEXT_DAY, [tofu])).toEqual([])
  expect(objections(NEXT_DAY, [tofu], { now: FRIDAY })).toEqual([expect.stringContaining("depot")])
  expect(objections(NEXT_DAY, [tofu], { now: FRIDAY, held: { temperature: "frozen" } })).toEqual([])
})

it("refuses what would be past its date by the first order's slot", () => {
  const milk = line("Milk", { lasting: [{ day: "2026-06-11", after: 0 }] })
  const on = (day: string) => objections({ kind: "van" }, [milk], { slot: { day } })
  expect(on("2026-06-11")).toEqual([])
  expect(on("2026-06-12")).toEqual(["Express may arrive after the date on Milk."])
})
