import { expect, it } from "vitest"
import { checkoutDraftSchema } from "../cart/inputs"
import { assembleAddress, checkDetails, isEmailAddress } from "./details"

const details = checkoutDraftSchema.parse({
  email: "mei@shop.example",
  firstName: "美",
  lastName: "O'Neill",
  address: "1 Mill Lane",
  city: "Leeds",
  postcode: "ls14ap",
})

it("keeps a draft as one line of well-formed text, with missing fields empty", () => {
  const draft = checkoutDraftSchema.parse({ address: " 1 Mill\r\nLane\0", city: "Leeds\ud83c" })
  expect(draft).toMatchObject({ address: "1 Mill Lane", city: "Leeds\ufffd", phone: "" })
})

it("states the limit of a field that is too long", () => {
  const { error } = checkoutDraftSchema.safeParse({ city: "x".repeat(101) })
  expect(error?.issues).toMatchObject([
    { path: ["city"], message: "Please use 100 characters or fewer" },
  ])
})

it("accepts e-mail addresses that can be written to, and no others", () => {
  const good = ["o'neill+shop@mail.example", "A_B@x.co.uk"]
  const bad = ["mei", "mei@shop", "mei@shop.", "a b@x.example", "a@x.example,b@x.example"]
  expect([...good, ...bad].filter(isEmailAddress)).toEqual(good)
})

it("passes complete details, with no phone or second line", () => {
  expect(checkDetails(details)).toBeNull()
})

it.each([
  [{ email: "", postcode: "" }, "Email Required", ["email", "postcode"]],
  [{ email: "mei", city: "" }, "Invalid Email", ["email", "city"]],
  [{ postcode: "LS1", lastName: "" }, "Invalid Postcode", ["lastName", "postcode"]],
  [{ firstName: "", address: "" }, "Missing Information", ["firstName", "address"]],
])("heads %j with %s and marks every faulty field", (change, title, fields) => {
  const problems = checkDetails({ ...details, ...change })
  expect([problems?.title, Object.keys(problems?.fields ?? {}).sort()]).toEqual([
    title,
    fields.sort(),
  ])
})

it("assembles the address once its parts are there", () => {
  expect(assembleAddress(details)).toBe("1 Mill Lane, Leeds, LS1 4AP, United Kingdom")
  expect(assembleAddress({ ...details, city: " " })).toBeNull()
})
