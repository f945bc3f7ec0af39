import Stripe from "stripe"
import { expect, test } from "vitest"
import { Rig } from "../test-rig"

test("the API and the controls need the key", async () => {
  const rig = await Rig.start()
  await expect(rig.client("sk_test_wrong").paymentIntents.retrieve("pi_1")).rejects.toThrow(
    Stripe.errors.StripeAuthenticationError,
  )
  expect((await rig.request("/control/ledger")).status).toBe(401)
})

test("unknown objects, routes and API versions are refused", async () => {
  const { stripe } = await Rig.start()
  await expect(stripe.checkout.sessions.retrieve("cs_1")).rejects.toMatchObject({
    type: "StripeInvalidRequestError",
    statusCode: 404,
    code: "resource_missing",
  })
  await expect(stripe.customers.list()).rejects.toMatchObject({ statusCode: 404 })
  await expect(
    stripe.paymentIntents.retrieve("pi_1", {}, { apiVersion: "2020-08-27" }),
  ).rejects.toThrow("only API version")
})
