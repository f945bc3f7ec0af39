import { expect, it } from "vitest"
import { oneLine, senderOf } from "./headers"

it("puts any text on one line", () => {
  expect(oneLine(" 米\r\nBcc:\0a\u2028b ")).toBe("米 Bcc: a b")
})

it.each([
  [
    '"Orders, Ltd" <orders@mail.example>',
    "help@shop.example",
    "Orders, Ltd",
    "orders@mail.example",
  ],
  ["orders@mail.example", "help@shop.example", "The <Shop>", "orders@mail.example"],
  [undefined, "help@shop.example", "The <Shop>", "help@shop.example"],
  [undefined, "", "The <Shop>", "no-reply@shop.example"],
])("chooses the sender from %j and %j", (mailFrom, supportEmail, name, address) => {
  const shop = { name: "The\n<Shop>", supportEmail }
  expect(senderOf(shop, "https://shop.example:8443", mailFrom)).toEqual({ name, address })
})
