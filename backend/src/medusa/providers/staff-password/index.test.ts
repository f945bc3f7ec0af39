import { MedusaError } from "@medusajs/framework/utils"
import { expect, it, vi } from "vitest"
import staffPassword from "."

it("does a password's work for an unknown address too, and answers as for a wrong password", async () => {
  const provider = new staffPassword.services[0]({ logger: console }, {})
  const hash = vi.spyOn(provider, "hashPassword")
  const retrieve = () => Promise.reject(new MedusaError(MedusaError.Types.NOT_FOUND, "None"))
  const body = { email: "nobody@example.com", password: "a guess" }
  expect(await provider.authenticate({ body }, { retrieve })).toEqual({
    success: false,
    error: "Invalid email or password",
  })
  expect(hash).toHaveBeenCalledExactlyOnceWith("a guess")
})
