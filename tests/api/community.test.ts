import { expect, test } from "vitest"
import { admin } from "../support/admin"
import { shop, unique } from "../support/shop"
import { member, Shopper } from "../support/shopper"
import { Visitor } from "../support/visitor"

const guest = new Shopper()
const MARKUP = '<img src=x onerror="alert(1)">'
const THREADS = "community/threads"

async function named() {
  const [shopper, name] = [await member(), unique("Cook ")]
  await shopper.post("community/member", { name })
  return Object.assign(shopper, { name })
}

const draft = (fields = {}) => ({
  title: unique("Rice "),
  topic: "recipes",
  text: unique("Rinse "),
  ...fields,
})
const start = (author, fields = {}) => author.post(THREADS, draft(fields))
const read = ({ threadId }, reader = guest) => reader.get(`${THREADS}/${threadId}`)
const answer = (author, { threadId }, text = unique("Yes ")) =>
  author.try(`${THREADS}/${threadId}/replies`, { text })
const found = async (query) =>
  (await guest.get(`${THREADS}?${new URLSearchParams(query)}`)).threads.map(({ id }) => id)
const hide = ({ id }, reason) =>
  shop.sql("update forum_post set status = 'hidden', reason = $2 where id = $1", [id, reason])
const replyMails = async ({ email }) =>
  (await admin.mailTo(email)).filter(({ subject }) => subject.startsWith("New reply"))

async function browserOf({ email, password }) {
  const visitor = new Visitor()
  await visitor.go("/login", { email, password })
  return visitor
}

test("each kind of visitor who may not post is told why", async () => {
  const suspended = await named()
  const own = await start(suspended)
  await shop.sql("update forum_member set suspension_reason = 'Adverts' where name = $1", [
    suspended.name,
  ])
  for (const [shopper, words] of [
    [guest, "sign in"],
    [await new Shopper().register(), "verify"],
    [await member(), "display name"],
    [suspended, "Adverts"],
  ] as const) {
    expect((await shopper.try(THREADS, draft())).body.message).toContain(words)
    expect((await answer(shopper, own)).body.message).toContain(words)
  }
  await suspended.post(`community/posts/${own.id}/delete`)
  expect((await guest.try(`${THREADS}/${own.threadId}`)).status).toBe(404)
})

test("a display name is one member's", async () => {
  const [first, second] = [await named(), await member()]
  const { body } = await second.try("community/member", { name: first.name.toUpperCase() })
  expect(body.fields.name).toContain("Another member")
  const { html } = await (await browserOf(second)).go("/community/name", { name: first.name })
  expect(html).toContain("Another member")
})

test("search reads titles and replies in any script, and follows edits and hiding", async () => {
  const [author, tag] = [await named(), unique("t")]
  const thread = await start(author, { title: "麻婆豆腐怎么做", tags: tag })
  const { body: reply } = await answer(author, thread, "Add Sichuan peppercorns")
  for (const q of ["豆腐", "PEPPERCORN"]) expect(await found({ q, tag })).toEqual([thread.threadId])
  expect(await found({ tag, topic: "Events" })).toEqual([])
  await author.post(`community/posts/${reply.id}`, { text: "Add doubanjiang" })
  expect(await found({ q: "peppercorn", tag })).toEqual([])
  expect(await found({ q: "doubanjiang", tag })).toEqual([thread.threadId])
  await hide(reply, "Off topic")
  expect(await found({ q: "doubanjiang", tag })).toEqual([])
  expect((await read(thread)).thread.replies).toBe(0)
  expect(JSON.stringify(await guest.get("sitemap"))).toContain(thread.threadId)
  await hide(thread, "Off topic")
  expect(await found({ tag })).toEqual([])
  for (const route of ["sitemap", "community/activity"])
    expect(JSON.stringify(await guest.get(route))).not.toContain(thread.threadId)
})

test("an author sees why a post was hidden, cannot edit it, and contests it once", async () => {
  const author = await named()
  const thread = await start(author)
  await hide(thread, MARKUP)
  const route = `community/posts/${thread.id}`
  expect((await author.try(route, draft())).status).toBe(409)
  await author.post(`${route}/appeal`, { appeal: MARKUP })
  expect((await author.try(`${route}/appeal`, { appeal: "Again" })).status).toBe(409)
  const { html } = await (await browserOf(author)).go(`/${route}`)
  expect(html).toContain("Reason: &lt;img")
  expect(html).not.toContain("<img src=x")
})

test("50 likes and views at once, each sent twice, count 50", async () => {
  const thread = await start(await named())
  // Registering 50 accounts would spend the test on hashing passwords.
  const stem = unique("cus_")
  await shop.sql(
    `with ids as (select $1 || n as id from generate_series(1, 50) n),
       customers as (insert into customer (id) select id from ids),
       accounts as (insert into shopper_account (id, email, cart_id, verified_at) select id, id || '@example.com', id, now() from ids),
       members as (insert into forum_member (id, account_id, name, name_key) select id, id, id, id from ids)
     insert into shopper_login (id, account_id, expires_at)
     select rtrim(translate(encode(sha256(id::bytea), 'base64'), '+/', '-_'), '='), id, now() + interval '1 day' from ids`,
    [stem],
  )
  const fans = Array.from({ length: 50 }, (_, index) =>
    Object.assign(new Shopper(), { login: `${stem}${index + 1}` }),
  )
  await Promise.all(
    [...fans, ...fans].flatMap((fan) => [
      fan.post(`community/posts/${thread.id}/like`, { wanted: true }),
      fan.post(`${THREADS}/${thread.threadId}/views`, { viewer: fan.login }),
    ]),
  )
  expect((await read(thread)).thread).toMatchObject({ likes: 50, views: 50 })
  await fans[0].post(`community/posts/${thread.id}/like`, { wanted: false })
  expect((await read(thread)).posts[0].likes).toBe(49)
})

test("a new member's outside link is held, also when edited in, and the shop's become cards", async () => {
  const author = await named()
  const thread = await start(author, {
    text: `${shop.url}/recipes/mapo-tofu\n${shop.url}/product/jade-gate-light-soy-sauce`,
  })
  expect((await read(thread)).posts[0].cards).toHaveLength(2)
  const allergic = new Visitor()
  await allergic.go("/allergens", { gluten: "on" })
  expect((await allergic.open(`/community/${thread.threadId}`)).html).toMatch(
    /£\d+\.\d\d\/litre<(?:(?!<\/a>).)*Contains gluten\.</,
  )
  const { body: reply } = await answer(author, thread)
  expect(
    (await author.post(`community/posts/${reply.id}`, { text: "www.example.com" })).status,
  ).toBe("held")
  expect((await read(thread)).posts).toHaveLength(1)
  await answer(author, thread)
  await answer(author, thread)
  expect((await answer(author, thread, "https://example.com/a")).body.status).toBe("visible")
  expect((await new Visitor().open(`/community/${thread.threadId}`)).html).toContain(
    'href="https://example.com/a" rel="nofollow ugc',
  )
})

test("a double press posts once, a sixth discussion waits, and a locked one takes no reply", async () => {
  const [author, same] = [await named(), draft()]
  const [first, second] = await Promise.all([start(author, same), start(author, same)])
  expect(second).toEqual(first)
  for (let count = 1; count < 5; count++) await start(author)
  expect((await author.try(THREADS, draft())).status).toBe(429)
  await shop.sql("update forum_thread set locked = true where id = $1", [first.threadId])
  expect((await answer(author, first)).body.message).toContain("locked")
})

test("markup stays text on pages and in e-mails, whose link unsubscribes from another site", async () => {
  const [author, other] = [await named(), await named()]
  const thread = await start(author, { title: MARKUP, text: MARKUP, subscribe: true })
  expect((await author.try(THREADS, draft({ tags: "<b>" }))).status).toBe(400)
  await answer(other, thread, MARKUP)
  await answer(author, thread)
  const mails = await replyMails(author)
  expect(mails).toHaveLength(1)
  const pages = await Promise.all(
    ["/community", `/community/${thread.threadId}`, `/community/posts/${thread.id}/report`].map(
      (path) => new Visitor().open(path),
    ),
  )
  for (const { html } of [...pages, ...mails]) {
    expect(html).toContain("&lt;img src=x")
    expect(html).not.toContain("<img src=x")
  }
  const [link] = /\/community\/unsubscribe\/[\w~-]+/.exec(mails[0].text)!
  const oneClick = (path) =>
    new Visitor().open(
      path,
      { "List-Unsubscribe": "One-Click" },
      { origin: "https://mail.example" },
    )
  expect((await new Visitor().go(link)).html).toContain("Stop e-mails")
  expect((await oneClick(`${link}x`)).status).toBe(404)
  expect((await read(thread, author)).subscribed).toBe(true)
  expect((await oneClick(link)).status).toBe(200)
  await answer(other, thread)
  expect(await replyMails(author)).toHaveLength(1)
})

test("forms work without scripts, and a refused one keeps its text", async () => {
  const visitor = await browserOf(await member())
  const form = draft({ name: "Lantern Pantry" })
  const refused = await visitor.go("/community/new", form)
  expect(refused.html).toContain("mistaken for the shop")
  expect(refused.html).toContain(`${form.text}</textarea>`)
  const { path } = await visitor.go("/community/new", { ...form, name: unique("Cook ") })
  const [thread, id] = path.split("#")
  const long = "x".repeat(5001)
  expect((await visitor.go(thread, { intent: "reply", text: long })).html).toContain(
    `${long}</textarea>`,
  )
  expect(
    (await new Visitor().go(`/community/posts/${id}/report`, { reason: "An advert" })).html,
  ).toContain("We will look at that post")
  await hide({ id }, "An advert")
  expect(
    (await (await browserOf(await named())).go(thread, { intent: "reply", text: "Too late" })).html,
  ).toContain("Too late</textarea>")
})

test("a recipe's discussion is stored with its first comment, not when it is opened", async () => {
  const thread = { threadId: "recipe:tarka-dal" }
  await shop.sql("delete from forum_thread where id = $1", [thread.threadId])
  expect((await new Visitor().open("/community/recipe:tarka-dal")).html).toContain(
    "No comments yet",
  )
  expect(await shop.sql("select from forum_thread where id = $1", [thread.threadId])).toEqual([])
  const cooks = [await named(), await named()]
  await Promise.all(cooks.map((cook) => answer(cook, thread)))
  expect((await read(thread)).thread.replies).toBe(2)
  expect((await answer(cooks[0], { threadId: "recipe:unknown" })).status).toBe(404)
})

test("replies outlive a deleted opening post, and a deleted account's posts lose its name", async () => {
  const [author, other] = [await named(), await named()]
  const thread = await start(author)
  await answer(other, thread, "Soak it first")
  await author.post(`community/posts/${thread.id}/delete`)
  expect((await read(thread)).thread.author).toBeNull()
  expect((await other.get("account/data")).community.posts).toMatchObject([
    { text: "Soak it first" },
  ])
  await other.post("account/delete", { currentPassword: other.password })
  expect((await read(thread)).posts).toMatchObject([
    { body: [] },
    { author: { name: "Former member" } },
  ])
})
