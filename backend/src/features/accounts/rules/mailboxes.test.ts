import { expect, it } from "vitest"
import { googleVouchesFor, inboxOf } from "./mailboxes"

it.each([
  [{ email: "mei@gmail.com" }, true],
  [{ email: "Mei@GoogleMail.com" }, true],
  [{ email: "mei@example.com", hd: "example.com" }, true],
  [{ email: "mei@example.com" }, false],
  [{ email: "mei@example.com", hd: null }, false],
  [{ email: "mei@example.com", hd: "elsewhere.example" }, false],
  [{ email: "mei@notgmail.com" }, false],
  [{ email: "mei@gmail.com.example" }, false],
  [{ email: "mei@gmail.com@example.com" }, false],
  [{ email: "mei", hd: "" }, false],
  [{ hd: "example.com" }, false],
])("Google vouches for %j: %s", (profile, vouched) => {
  expect(googleVouchesFor(profile)).toBe(vouched)
})

it.each([
  ["mei+offers+1@example.com", "mei@example.com"],
  ["m.e.i+a@googlemail.com", "mei@gmail.com"],
  ["m.ei@example.com", "m.ei@example.com"],
])("%s reaches the inbox of %s", (email, inbox) => {
  expect(inboxOf(email)).toBe(inbox)
})
