import { readdirSync, readFileSync } from "node:fs"
import path from "node:path"
import { expect, test } from "vitest"
import { callTo } from "./common/call"
import { ROUTES } from "./routes"

const API = path.join(import.meta.dirname, "../api")
const MEDUSAS = [
  "DELETE /admin/products/:id",
  "DELETE /admin/product-categories/:id",
  "DELETE /admin/users/:id",
  "DELETE /admin/invites/:id",
  "POST /admin/invites/:id/resend",
]

test("each route in the map has one handler, in the file where Medusa looks for it", () => {
  const handlers = readdirSync(API, { recursive: true, encoding: "utf8" })
    .filter((file) => /^(admin|shop)\/.*route\.ts$/.test(file))
    .flatMap((file) => {
      const address = path.dirname(file).replace(/\[(\w+)\]/g, ":$1")
      const source = readFileSync(path.join(API, file), "utf8")
      return [...source.matchAll(/export (?:async )?\w+ (\w+)(?: = handle\(\s*"(.+?)")?/g)].map(
        ([, method, named]) => ({ served: `${method} /${address}`, named }),
      )
    })
  expect(handlers.filter(({ served, named }) => served !== named)).toEqual([])
  expect([...handlers.map(({ served }) => served), ...MEDUSAS].sort()).toEqual(
    Object.keys(ROUTES).sort(),
  )
})

test.each([
  ["a/b?c#d", "a%2Fb%3Fc%23d"],
  ["..", "-"],
  ["", "-"],
  ["\ud800", "%EF%BF%BD"],
])("the parameter %j stays one segment", (id, segment) => {
  expect(callTo("GET /shop/products/:id", { id }).path).toBe(`/shop/products/${segment}`)
})

test("input goes in a POST's body, and otherwise in the query", () => {
  const input = { q: "a&b", page: undefined }
  const file = new Blob([])
  expect(callTo("POST /shop/x", { input })).toEqual({
    method: "POST",
    path: "/shop/x",
    body: '{"q":"a&b"}',
  })
  expect(callTo("GET /shop/x", { input })).toEqual({ method: "GET", path: "/shop/x?q=a%26b" })
  expect(callTo("POST /shop/x", { input, file })).toEqual({
    method: "POST",
    path: "/shop/x?q=a%26b",
    file,
  })
})
