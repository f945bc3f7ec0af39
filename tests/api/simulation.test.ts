import { expect, test } from "vitest"
import { simulate } from "../simulation/simulate"
import { shop } from "../support/shop"

test("a short day of shoppers, staff and crashes ends with every record in agreement", async () => {
  const tally = await simulate(shop, { seed: 4, actions: 60, actionsBetweenCrashes: 22 })
  expect(tally).toMatchObject({ "fault: backend killed": 1, "fault: PostgreSQL crashed": 1 })
}, 400_000)
