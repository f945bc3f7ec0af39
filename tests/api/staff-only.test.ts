import { readdirSync, readFileSync } from "node:fs"
import path from "node:path"
import { beforeAll, expect, test } from "vitest"
import { call, shop } from "../support/shop"
import { Shopper } from "../support/shopper"
import { Visitor } from "../support/visitor"

const FOLDER = "backend/src/api/admin"

const OURS = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((file) => path.basename(file) === "route.ts")
  .map((file) => ({
    route: path
      .dirname(file)
      .replaceAll(path.sep, "/")
      .replace(/\[.+?\]/g, "some_id"),
    methods:
      readFileSync(path.join(FOLDER, file), "utf8").match(/\b(GET|POST|PUT|PATCH|DELETE)\b/g) ?? [],
  }))

const MEDUSAS = [
  ...["products", "customers", "promotions", "invites", "api-keys", "shipping-options"].map(
    (route) => ({ route, methods: ["GET", "POST"] }),
  ),
  ...["orders", "users", "users/me", "payments"].map((route) => ({ route, methods: ["GET"] })),
  { route: "products/some_id", methods: ["GET", "POST", "DELETE"] },
  { route: "uploads", methods: ["POST"] },
  { route: "invites/accept", methods: ["POST"] },
]

const callers: Record<string, object> = { guest: {} }

beforeAll(async () => {
  const { email, password, login } = await new Shopper().register()
  const browser = new Visitor()
  await browser.go("/login", { email, password })
  expect((await browser.open("/account")).status).toBe(200)
  const cookie = [...browser.cookies].map((pair) => pair.join("=")).join("; ")
  callers.shopper = { cookie }
  callers.shopperToken = { authorization: `Bearer ${login}`, "x-login": login }
})

test("the walk finds the shop's routes, and a method in each", () => {
  expect(OURS.map(({ route }) => route)).toContain("stock/some_id")
  expect(OURS.filter(({ methods }) => methods.length === 0)).toEqual([])
})

test.each([...OURS, ...MEDUSAS])("/admin/$route is for staff only", async ({ route, methods }) => {
  for (const method of new Set(methods)) {
    for (const [who, headers] of Object.entries(callers)) {
      const body = method === "GET" ? undefined : {}
      const { status } = await call(`${shop.url}/admin/${route}`, headers, body, method)
      expect(status, `${method} by ${who}`).toBe(401)
    }
  }
})
