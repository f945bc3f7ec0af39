import { expect, test } from "vitest"
import { sessionStorageFor } from "./session.server"

const storage = sessionStorageFor({ publicUrl: "http://shop.test", shopKey: "a key" })

async function cookieFor(cartId: string) {
  const session = await storage.getSession()
  session.set("cartId", cartId)
  return (await storage.commitSession(session)).split(";")[0]
}

test("what one request does to its session is not seen by the next with that cookie", async () => {
  const cookie = await cookieFor("cart_1")
  const first = await storage.getSession(cookie)
  first.set("login", "secret")
  expect((await storage.getSession(cookie)).data).toEqual({ cartId: "cart_1" })
})

test("a signature that has been checked does not vouch for another value", async () => {
  const [mine, theirs] = [await cookieFor("cart_1"), await cookieFor("cart_2")]
  await storage.getSession(mine)
  const forged = `${theirs.split(".")[0]}.${mine.split(".")[1]}`
  expect((await storage.getSession(forged)).data).toEqual({})
})
