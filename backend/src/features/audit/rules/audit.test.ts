import { expect, test } from "vitest"
import { actionOf, singular, targetOf } from "./action"
import { changes, loggable } from "./values"

test.each([
  ["POST", "products", "create_product"],
  ["POST", "product-categories/pcat_1", "update_product_category"],
  ["DELETE", "products/prod_1/variants/variant_1", "delete_product_variant"],
  ["POST", "orders/order_1/cancel", "cancel_order"],
  ["POST", "customers/cus_1/addresses", "create_customer_address"],
  ["POST", "products/batch", "batch_product"],
  ["POST", "shop-settings/closedDays", "update_shop_setting"],
])("%s %s is %s", (method, path, action) => {
  const target = targetOf(path.split("/"), (resource) => resource === "shop-settings")
  expect(actionOf(method, target, singular(target.resource))).toBe(action)
})

test("only what changed is kept, however deep or far down a list", () => {
  const list = Array.from({ length: 100 }, (_, index) => index)
  const before = { title: "Miso", updated_at: 1, pack: { price: 1, size: "1 kg" }, list }
  const after = { ...before, updated_at: 2, pack: { price: 2, size: "1 kg" }, list: [...list, 100] }
  expect(changes(before, after)).toEqual([
    { pack: { price: 1 }, list: [] },
    { pack: { price: 2 }, list: [100] },
  ])
})

test("secrets are never kept, nor shoppers' details", () => {
  const values = { user: [{ password: "p", email: "a@b.uk" }], reason: "Ask a@b.uk" }
  expect(loggable(values, false)).toEqual({
    user: [{ password: "[secret]", email: "a@b.uk" }],
    reason: "Ask a@b.uk",
  })
  expect(loggable(values, true)).toEqual({
    user: [{ password: "[secret]", email: "[personal]" }],
    reason: "Ask [personal]",
  })
})

test("a huge value does not crowd out a small one", () => {
  const huge = Array.from({ length: 1000 }, () => "x".repeat(5000))
  expect(loggable({ huge, title: "a\0b" }, false)).toEqual({
    huge: "[too large to keep]",
    title: "ab",
  })
})
