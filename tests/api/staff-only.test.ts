// After adding a route, `npm test -- api staff-only -u` lists it. Read who may call it before you commit.
import { readdirSync, readFileSync } from "node:fs"
import { Agent, request } from "node:http"
import path from "node:path"
import { afterAll, beforeAll, expect, test } from "vitest"
import { ROUTES as CONTRACTS } from "#contracts/routes"
import { ROLE_NAMES } from "#contracts/staff/roles"
import { admin } from "../support/admin"
import { shop } from "../support/shop"
import { Shopper } from "../support/shopper"
import { staffWith } from "../support/staff"
import { Visitor } from "../support/visitor"

function routesIn(folder: string, methods: RegExp) {
  return (
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((file) => file.replaceAll(path.sep, "/"))
      // Medusa's own roles are proprietary, and are turned off.
      .filter((file) => /(^|\/)route\.[jt]s$/.test(file) && !/^rbac\/|\/roles\//.test(file))
      .flatMap((file) => {
        const address = path.posix.dirname(file).replace(/\[(.+?)\]/g, ":$1")
        const found = readFileSync(path.join(folder, file), "utf8").match(methods)
        if (!found) throw new Error(`No method was found in ${file}`)
        return found.map((method) => `${method} /admin/${address}`)
      })
  )
}

const OURS = new Set(routesIn("backend/src/api/admin", /\b(GET|POST|PUT|PATCH|DELETE)\b/g))
const MEDUSAS = routesIn(
  "node_modules/@medusajs/medusa/dist/api/admin",
  /(?<=exports\.)(GET|POST|PUT|PATCH|DELETE)\b/g,
)
const UNKNOWN = ["GET /admin/a-plugins-route", "POST /admin/a-plugins-route"]
const ROUTES = [...new Set([...OURS, ...MEDUSAS, ...UNKNOWN])]

// The shop refuses this body straight after it has checked the role, so nothing that is allowed is done.
const HARMLESS = '{"constructor":{}}'
// Thousands of requests are quicker without the storefront in between.
const backendUrl = `http://127.0.0.1:${shop.running.backendPort}`
const agent = new Agent({ keepAlive: true, maxSockets: 8 })

/** Not `fetch`, which sends no body with a GET, and tidies a path. */
function statusOf(route: string, caller: object, origin = backendUrl) {
  const [method, address] = route.replace(/:\w+/g, "some_id").split(" ")
  const headers = {
    ...caller,
    "content-type": "application/json",
    "content-length": HARMLESS.length,
  }
  return new Promise<number>((resolve, reject) => {
    request(origin, { method, path: address, headers, agent }, (reply) =>
      resolve(reply.resume().statusCode!),
    )
      .on("error", reject)
      .end(HARMLESS)
  })
}

const staff: Record<string, object> = {}
const colleagues: string[] = []

beforeAll(async () => {
  staff.owner = await admin.headers()
  for (const role of ROLE_NAMES.filter((role) => role !== "owner")) {
    const colleague = await staffWith(role)
    colleagues.push(colleague.id)
    staff[role] = await colleague.headers()
  }
})

afterAll(async () => {
  agent.destroy()
  for (const id of colleagues) await admin.delete(`users/${id}`)
})

/** An answer that is neither a clear yes nor a clear no is given as its status. */
async function whoMayCall(route: string) {
  // These take the body for their file, and may tell of a bad one in a 200, or be busy with another.
  const letIn = CONTRACTS[route]?.takesFile ? [200, 400, 409] : [400]
  const answers = Object.entries({ guest: {}, ...staff }).map(async ([who, caller]) => {
    const status = await statusOf(route, caller)
    if (status === (who === "guest" ? 401 : 403)) return []
    return letIn.includes(status) ? [who] : [`${who}=${status}`]
  })
  return (await Promise.all(answers)).flat().join(" ")
}

test("every route is open to the roles that are listed for it, and to nobody else", async () => {
  expect(ROUTES).toEqual(expect.arrayContaining(["POST /admin/stock/:id", "GET /admin/orders"]))
  const lines = await Promise.all(
    ROUTES.map(async (route) => {
      const [method, address] = route.split(" ")
      return `${address} ${method}: ${await whoMayCall(route)}`
    }),
  )
  expect(lines.filter((line) => line.includes("="))).toEqual([])
  await expect(`${lines.sort().join("\n")}\n`).toMatchFileSnapshot("staff-only/who-may-call.txt")

  // These hold whatever the list is rewritten to say.
  const areasOf = (who: string) =>
    new Set(lines.filter((line) => line.includes(` ${who}`)).map((line) => line.split(/[/ ]/)[2]))
  const open = ["feature-flags", "invites"]
  const frame = [...open, "layouts", "search-indexes", "staff", "stores", "users"]
  expect(areasOf("guest")).toEqual(new Set(open))
  expect(areasOf("picker")).toEqual(new Set([...frame, "picking"]))
  expect(areasOf("driver")).toEqual(new Set([...frame, "van-run", "van-stops"]))
  expect([...areasOf("editor")].join()).not.toMatch(/order|customer|product|payment|mail|file/)
  expect([...areasOf("manager")].join()).not.toMatch(/api-keys|invitations|workflows|a-plugin/)
})

test("a shopper's cookie or token opens none of the shop's routes", async () => {
  const { email, password, login } = await new Shopper().register()
  const browser = new Visitor()
  await browser.go("/login", { email, password })
  expect((await browser.open("/account")).status).toBe(200)
  const shopper = {
    cookie: [...browser.cookies].map((pair) => pair.join("=")).join("; "),
    authorization: `Bearer ${login}`,
    "x-login": login,
  }
  const routes = [...OURS, "GET /admin/orders", "GET /admin/users/me"]
  const statuses = await Promise.all(routes.map((route) => statusOf(route, shopper, shop.url)))
  expect(routes.filter((_, index) => statuses[index] !== 401)).toEqual([])
})

test.each([
  ["picker", "HEAD /admin/orders"],
  ["picker", "GET /ADMIN/Orders/"],
  ["picker", "GET /admin//orders"],
  ["picker", "GET /admin/picking-costs"],
  ["picker", "GET /admin/users/%6De"],
  ["editor", "GET /admin/shop-settings/%64etails"],
  ["editor", "GET /admin/uploads/some_id"],
  ["manager", "GET /admin/API-KEYS/"],
  ["manager", "POST /admin/Users/some_id/Reset-Password"],
  ["manager", "POST /admin/invites/accept/resend"],
  ["manager", "PUT /admin/staff/some_id"],
])("the %s is refused %s", async (role, route) => {
  expect(await statusOf(route, staff[role])).toBe(403)
})
