import { createHmac } from "node:crypto"
import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { call, newAddress, shop, succeeding, unique } from "../support/shop"
import { Shopper } from "../support/shopper"
import { Visitor } from "../support/visitor"

const PASSWORD = "first password"
const bearer = (token: string) => ({ authorization: `Bearer ${token}` })
const ask = (route: string, headers = {}, body?: object) =>
  call(`${shop.url}/${route}`, { "x-forwarded-for": newAddress(), ...headers }, body)
const signIn = (email: string, password = PASSWORD) =>
  ask("auth/user/emailpass", {}, { email, password })

async function openSession(token: string, headers = {}) {
  const reply = await ask("auth/session", { ...headers, ...bearer(token) }, {})
  expect(reply.status).toBe(200)
  return reply.headers.get("set-cookie")
    ? { cookie: reply.headers.get("set-cookie")!.split(";")[0] }
    : headers
}

async function invited(email = `${unique("staff-")}@example.com`) {
  const { invite } = await admin.post("invites", { email })
  await admin.post(`staff/${invite.id}`, { role: "owner" })
  const { token } = await succeeding(
    ask("auth/user/emailpass/register", {}, { email, password: PASSWORD }),
  )
  const accept = () => ask(`admin/invites/accept?token=${invite.token}`, bearer(token), { email })
  return { invite, accept, registration: bearer(token) }
}

async function colleague(email?: string) {
  const { accept, registration } = await invited(email)
  return { ...(await succeeding(accept())).user, registration }
}

/** Every way of being signed in: a token, a dashboard tab, and the dashboard by way of the storefront. */
async function signedInEverywhere({ email }) {
  const { token } = await succeeding(signIn(email))
  const browser = new Visitor()
  await browser.go("/login", { email, password: PASSWORD })
  await browser.open("/admin")
  const ways = [
    bearer(token),
    await openSession(token),
    { cookie: `connect.sid=${browser.cookies.get("connect.sid")}` },
  ]
  expect(await statuses(ways)).toEqual([200, 200, 200])
  return { ways, browser }
}

function statuses(ways: object[], route = "admin/customers?limit=1", body?: object) {
  return Promise.all(ways.map(async (way) => (await ask(route, way, body)).status))
}

async function expectEnded({ ways, browser }) {
  expect(new Set(await statuses(ways))).toEqual(new Set([401]))
  for (const route of ["auth/token/refresh", "auth/session"])
    expect(new Set(await statuses(ways, route, {})), route).toEqual(new Set([401]))
  expect((await browser.open("/account")).location).toContain("/login")
}

async function mailedReset(email: string) {
  const read = async () =>
    /reset-password\?token=([\w.-]+)/.exec(
      (await admin.mailTo(email)).map(({ text }) => text).join(),
    )?.[1]
  await expect.poll(read).toBeDefined()
  return (await read())!
}

/** RFC 6238, from a secret in base 32. */
function oneTimeCode(secret: string) {
  const bits = [...secret.replaceAll("=", "")]
    .map((letter) =>
      "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567".indexOf(letter).toString(2).padStart(5, "0"),
    )
    .join("")
  const key = Buffer.from(bits.match(/.{8}/g)!.map((byte) => parseInt(byte, 2)))
  const counter = Buffer.alloc(8)
  counter.writeUInt32BE(Math.floor(Date.now() / 30_000), 4)
  const hash = createHmac("sha1", key).update(counter).digest()
  return String((hash.readUInt32BE(hash[19] & 15) & 0x7fffffff) % 1e6).padStart(6, "0")
}

test("removing a colleague ends their tokens, tabs and secret keys at once", async () => {
  const user = await colleague()
  const { ways, browser } = await signedInEverywhere(user)
  const keyBy = async (maker) => {
    const { api_key } = await succeeding(
      ask("admin/api-keys", maker, { title: "Key", type: "secret" }),
    )
    return { authorization: `Basic ${api_key.token}` }
  }
  const key = await keyBy(ways[0])
  const keys = [key, await keyBy(key), await keyBy(await admin.headers())]
  expect(await statuses(keys)).toEqual([200, 200, 200])

  await admin.delete(`users/${user.id}`)
  await expectEnded({ ways, browser })
  expect(await statuses(keys)).toEqual([401, 401, 200])
  expect((await signIn(user.email)).status).toBe(401)

  await colleague(user.email)
  await expectEnded({ ways, browser })
})

test("an invitation that a removed colleague could have copied works only once it is sent again", async () => {
  const leaver = await colleague()
  const { invite, accept } = await invited()
  await admin.delete(`users/${leaver.id}`)
  expect(await accept()).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(/expired/) },
  })

  const resent = await admin.post(`invites/${invite.id}/resend`, {})
  const login = { email: invite.email, password: "another password this time" }
  const { token } = await succeeding(ask("auth/user/emailpass/register", {}, login))
  const acceptAfresh = (link: string) =>
    ask(`admin/invites/accept?token=${link}`, bearer(token), { email: invite.email })
  expect((await acceptAfresh(invite.token)).status).toBe(400)
  const { user } = await succeeding(acceptAfresh(resent.invite.token))
  await admin.delete(`users/${user.id}`)
})

test("a new password ends what the old one opened, and the same tab can sign in again", async () => {
  const user = await colleague()
  const { ways, browser } = await signedInEverywhere(user)
  await ask("auth/user/emailpass/reset-password", {}, { identifier: user.email.toUpperCase() })
  const password = "second password"
  await succeeding(
    ask("auth/user/emailpass/update", bearer(await mailedReset(user.email)), { password }),
  )
  await expectEnded({ ways: [...ways, user.registration], browser })

  const { token } = await succeeding(signIn(user.email, password))
  const refreshed = await succeeding(ask("auth/token/refresh", bearer(token), {}))
  await browser.go("/login", { email: user.email, password })
  await browser.open("/admin")
  const again = [
    bearer(refreshed.token),
    await openSession(token, ways[1]),
    { cookie: `connect.sid=${browser.cookies.get("connect.sid")}` },
  ]
  expect(await statuses(again)).toEqual([200, 200, 200])
  await admin.delete(`users/${user.id}`)
})

test("turning on a second step ends every sign-in but the tab that did it", async () => {
  const user = await colleague()
  const earlier = await signedInEverywhere(user)
  const tab = await openSession((await succeeding(signIn(user.email))).token)
  const { mfa_factor, secret } = await succeeding(
    ask("auth/mfa/factors", tab, { provider: "totp" }),
  )
  await succeeding(
    ask(`auth/mfa/factors/${mfa_factor.id}/verify`, tab, { code: oneTimeCode(secret) }),
  )
  await expectEnded(earlier)
  const { recovery_codes } = await succeeding(ask("auth/mfa/recovery-codes", tab, {}))

  const first = await succeeding(signIn(user.email))
  const { token } = await succeeding(
    ask(`auth/mfa/challenges/${first.mfa_challenge.id}/verify`, bearer(first.token), {
      method: "recovery_code",
      code: recovery_codes[0],
    }),
  )
  expect(await statuses([tab, bearer(first.token), bearer(token)])).toEqual([200, 401, 200])
  await admin.delete(`users/${user.id}`)
})

test("a staff address is one address in any letter case", async () => {
  const typed = `${unique("Staff-")}@Example.com`
  const user = await colleague(typed)
  expect(user.email).toBe(typed.toLowerCase())
  for (const email of [typed, user.email, ` ${typed.toUpperCase()} `]) {
    expect((await signIn(email)).status).toBe(200)
    expect((await admin.try("invites", { email })).body.message).toContain("already exist")
    const other = { email, password: "another password" }
    expect((await ask("auth/user/emailpass/register", {}, other)).status).toBe(401)
  }
  const shopper = new Shopper()
  await shopper.signIn({ email: typed, password: PASSWORD })
  expect(await shopper.account()).toMatchObject({ isStaff: true })
  await admin.delete(`users/${user.id}`)
})
