import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { call, newAddress, shop } from "../support/shop"
import { member, Shopper, shopperWith } from "../support/shopper"
import { Visitor } from "../support/visitor"

const guest = new Shopper()

test("case and spaces in the address are ignored, so it has one account", async () => {
  const { email, password } = await new Shopper().register()
  const typed = ` ${email.toUpperCase()} `
  expect((await guest.try("logins", { email: typed, password })).status).toBe(200)
  expect(
    (await guest.try("registrations", { name: "Other", email: typed, password })).body.fields.email,
  ).toContain("already an account")
})

test("sign-in and reset answer a stranger's address as they answer a member's", async () => {
  const { email } = await new Shopper().register()
  for (const route of ["logins", "resets"]) {
    const [known, unknown] = await Promise.all(
      [email, new Shopper().email].map((address) =>
        guest.try(route, { email: address, password: "wrong password" }),
      ),
    )
    expect([known.status, known.body]).toEqual([unknown.status, unknown.body])
  }
})

test("guesses at one account are limited wherever they come from, and so are one address's forms", async () => {
  const { email, password } = await new Shopper().register()
  await Promise.all(
    Array.from({ length: 10 }, () => guest.try("logins", { email, password: "guess" })),
  )
  expect((await guest.try("logins", { email, password })).status).toBe(429)
  for (const path of ["/login", "/register", "/forgot-password"]) {
    const visitor = new Visitor()
    const pages = await Promise.all(
      Array.from({ length: 21 }, () => visitor.open(path, { email: "nonsense" })),
    )
    expect(pages.map(({ status }) => status)).toContain(429)
  }
})

test("a reset link works once, says so on opening, and ends the other logins", async () => {
  const shopper = await member()
  await guest.post("resets", { email: shopper.email })
  await expect.poll(() => shopper.mailedToken("/reset-password")).toBeDefined()
  const reset = { token: await shopper.mailedToken("/reset-password"), password: "a new password" }
  expect((await guest.try("resets/finish", { ...reset, password: "short" })).status).toBe(400)
  const opened = async (token = reset.token) =>
    (await new Visitor().open(`/reset-password?token=${token}`)).html
  expect(await opened()).toContain('type="password"')
  await guest.post("resets/finish", reset)
  for (const html of [await opened(), await opened("")]) {
    expect(html).toContain("This link has expired or has been used")
    expect(html).toContain("Send reset link")
    expect(html).not.toContain('type="password"')
  }
  expect((await guest.try("resets/finish", reset)).status).toBe(400)
  expect(await shopper.account()).toBeNull()
  expect((await guest.try("logins", shopper)).status).toBe(400)
  await shopper.signIn({ ...shopper, password: reset.password })
})

test("a verification link opened under another account is kept, and finishes after a change of login", async () => {
  const [owner, other, visitor] = [
    await new Shopper().register(),
    await new Shopper().register(),
    new Visitor(),
  ]
  const link = `/verify-email?token=${await owner.mailedToken("/verify-email")}`
  await visitor.go("/login", { email: other.email, password: other.password })
  const { html } = await visitor.open(link)
  expect(html).toContain("This link is for another account")
  expect(html).not.toContain(owner.email)
  expect((await owner.account()).verified).toBe(false)

  const login = await visitor.go(/action="(\/logout\?[^"]+)"/.exec(html)![1], {})
  const end = await visitor.go(login.path, { email: owner.email, password: owner.password })
  expect(end.html).toContain("Your email address is verified")
  expect([(await owner.account()).verified, (await other.account()).verified]).toEqual([
    true,
    false,
  ])
})

test("a device with no allergens says so on signing in, in the account and at the checkout, until answered", async () => {
  const { email, password } = await member()
  const [phone, laptop] = [new Visitor(), new Visitor()]
  const reminds = async (device: Visitor, path: string, form?: Record<string, string>) =>
    (await device.go(path, form)).html.includes("No allergens are set on this device")
  expect(await reminds(phone, "/checkout")).toBe(false)
  expect(await reminds(phone, "/login?next=/cuisines", { email, password })).toBe(true)
  const shown: string[] = []
  for (const path of ["/cart", "/cuisines", "/account", "/checkout"])
    if (await reminds(phone, path)) shown.push(path)
  expect(shown).toEqual(["/account", "/checkout"])

  expect((await phone.go("/allergens?next=/checkout", { milk: "on" })).path).toBe("/checkout")
  expect(await reminds(phone, "/checkout")).toBe(false)
  await phone.go("/allergens", { intent: "none" })
  expect(phone.cookies.get("allergens")).toBe("milk")

  expect(await reminds(laptop, "/login", { email, password })).toBe(true)
  await laptop.go("/allergens", { intent: "none" })
  expect(await reminds(laptop, "/account")).toBe(false)
})

test("changing the password takes the old one, keeps this login and ends the others", async () => {
  const [phone, laptop] = [await member(), new Shopper()]
  await laptop.signIn(phone)
  expect(
    (await phone.try("account/password", { currentPassword: "wrong", password: "a new password" }))
      .status,
  ).toBe(400)
  await phone.post("account/password", {
    currentPassword: phone.password,
    password: "a new password",
  })
  expect([await phone.account(), await laptop.account()]).toMatchObject([
    { email: phone.email },
    null,
  ])
})

test("a login in use renews itself, and one left alone runs out", async () => {
  const shopper = await member()
  const ofShopper = "where account_id = (select id from shopper_account where email = $1)"
  const expireIn = (gap: string) =>
    shop.sql(`update shopper_login set expires_at = now() + interval '${gap}' ${ofShopper}`, [
      shopper.email,
    ])
  await expireIn("1 hour")
  await shopper.account()
  expect(
    await shop.sql(
      `select expires_at > now() + interval '29 days' as renewed from shopper_login ${ofShopper}`,
      [shopper.email],
    ),
  ).toEqual([{ renewed: true }])
  await expireIn("-1 second")
  expect(await shopper.account()).toBeNull()
})

test("signing in goes back to a local page, and nowhere else", async () => {
  const { email, password } = await member()
  expect((await new Visitor().open("/orders")).location).toBe("/login?next=%2Forders")
  for (const [next, landing] of [
    ["/orders", "/orders"],
    ["//elsewhere.example", "/"],
    ["/\\elsewhere.example", "/"],
    ["https://elsewhere.example", "/"],
  ]) {
    expect(
      (await new Visitor().open(`/login?next=${encodeURIComponent(next)}`, { email, password }))
        .location,
    ).toBe(landing)
  }
})

test("a guest's cart merges with the saved one, and is the same on a second device", async () => {
  const [kept, both, added] = [
    await admin.addProduct(),
    await admin.addProduct(),
    await admin.addProduct(),
  ]
  const phone = await (await shopperWith([kept], [both, 2])).register()
  const laptop = await shopperWith([both, 3], [added])
  await laptop.signIn(phone)
  const quantities = { [kept.packId]: 1, [both.packId]: 3, [added.packId]: 1 }
  for (const device of [phone, laptop])
    expect((await device.get("frame")).cart.quantities).toEqual(quantities)
  await laptop.post("logins/end")
  expect((await laptop.cart()).lines).toEqual([])
})

test("the staff password opens the dashboard, and signing out of either ends both", async () => {
  const staff = new Visitor()
  expect((await staff.go("/login", shop.login)).html).toContain("Admin Dashboard")
  expect((await staff.open("/admin/users/me")).status).toBe(200)
  const [, dashboardCookie] = [...staff.cookies].find(([name]) => name === "connect.sid")!
  await staff.go("/logout", {})
  expect([...staff.cookies]).toEqual([])
  expect(
    (await call(`${shop.url}/admin/users/me`, { cookie: `connect.sid=${dashboardCookie}` })).status,
  ).toBe(401)

  await staff.go("/login", shop.login)
  await call(
    `${shop.url}/auth/session`,
    { cookie: `connect.sid=${staff.cookies.get("connect.sid")}` },
    undefined,
    "DELETE",
  )
  expect((await staff.open("/")).html).not.toContain("Admin Dashboard")
})

test("registering or resetting the staff address neither opens nor alters the staff login", async () => {
  const squatter = Object.assign(new Shopper(), { email: shop.login.email })
  await (await squatter.register()).verify()
  await guest.post("resets", squatter)
  await expect.poll(() => squatter.mailedToken("/reset-password")).toBeDefined()
  await guest.post("resets/finish", {
    token: await squatter.mailedToken("/reset-password"),
    password: squatter.password,
  })

  const visitor = new Visitor()
  await visitor.go("/login", { email: squatter.email, password: squatter.password })
  expect(await visitor.go("/admin")).toMatchObject({
    path: "/",
    html: expect.stringContaining("You do not have admin privileges"),
  })
  const tryStaff = async (provider: string, password: string) =>
    (
      await call(
        `${shop.url}/auth/user/${provider}`,
        { "x-forwarded-for": newAddress() },
        { email: squatter.email, password },
      )
    ).status
  expect(await tryStaff("emailpass", squatter.password)).toBe(401)
  expect(await tryStaff("shopper", squatter.password)).not.toBe(200)
  expect(await tryStaff("emailpass", shop.login.password)).toBe(200)

  const owner = new Shopper()
  await owner.signIn(shop.login)
  expect(
    (
      await owner.try("account/password", {
        currentPassword: shop.login.password,
        password: "another password",
      })
    ).status,
  ).toBe(400)
})
