import { appendFileSync, statSync, writeFileSync } from "node:fs"
import { expect, test } from "vitest"
import { Failure } from "../../../failure"
import { Rig } from "../test-rig"
import { openJournal } from "./journal"

test("payments survive a restart after a torn write, and so do later ones", async () => {
  const rig = await Rig.start()
  await rig.control("webhooks", { mode: "drop" })
  const { intentId } = await rig.pay({ metadata: { name: "米" }, payment_intent_data: {} })
  await rig.stripe.refunds.create({ payment_intent: intentId, amount: 100 })
  const before = await rig.ledger()

  appendFileSync(rig.stateFile, '{"payment":{"sess')
  await rig.restart()
  expect(await rig.ledger()).toEqual(before)

  await rig.open()
  await rig.restart()
  expect((await rig.ledger()).sessions).toHaveLength(2)
  expect(statSync(rig.stateFile).mode & 0o777).toBe(0o600)
})

test("damage before the last line is reported, not skipped", async () => {
  const { stateFile } = await Rig.start()
  writeFileSync(stateFile, "{}\nnonsense\n{}\n")
  expect(() => openJournal(stateFile)).toThrow(Failure)
  expect(() => openJournal(stateFile)).toThrow("Line 2")
})
