import { expect, test } from "vitest"
import { nameFault, nameKey } from "./display-name"

test.each(["Mei", "小明", "Nguyễn Thị", "สมชาย", "민준", "O'Neill-2", "Stafford"])(
  "%s is a name",
  (name) => {
    expect(nameFault(name, "Lantern Pantry")).toBeNull()
  },
)

test.each([
  "a",
  "mei@example.com",
  "example.com",
  "<b>Mei</b>",
  "123",
  "\u3164\u3164",
  "Lаntern_Pantry team",
  "Adm1n",
  "ShopStaff",
  "Former member",
])("%s is refused", (name) => {
  expect(nameFault(name, "Lantern Pantry")).not.toBeNull()
})

test("near copies share a key", () => {
  expect(new Set(["Mei Lin", "mei-lin", "Méi Lin", "Меi L1n"].map(nameKey)).size).toBe(1)
})
