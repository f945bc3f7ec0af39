import { cpSync } from "node:fs"
import path from "node:path"
import { expect, onTestFinished, test } from "vitest"
import { inRoot } from "../../cli/paths"
import { freePort } from "../../cli/programs/free-port"
import { ScratchShop } from "../../cli/shop/scratch-shop"
import { simulate } from "../simulation/simulate"
import { persist } from "../simulation/world"
import { Admin } from "../support/admin"
import { startMailServer } from "../support/mail-server"
import { startRedis } from "../support/redis"
import { Shop } from "../support/shop"

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 1000)
const SEEDS = (process.env.SOAK_SEEDS ?? "1,2,3").split(",").map(Number)

async function onTwoServers() {
  const redis = await startRedis(await freePort())
  onTestFinished(redis.stop)
  return { REDIS_URL: redis.url, SERVERS: "2" }
}

// Every third seed has Redis and two servers.
test.each(SEEDS)("with seed %i, everything agrees after a long day of crashes", async (seed) => {
  const smtpPort = await freePort()
  const mail = await startMailServer(smtpPort)
  onTestFinished(mail.stop)
  const settings = {
    SWEEP_SECONDS: "1",
    SMTP_URL: `smtp://127.0.0.1:${smtpPort}`,
    ...(seed % 3 === 0 && (await onTwoServers())),
  }
  const scratch = await ScratchShop.create()
  onTestFinished(() => scratch.remove())
  onTestFinished(({ task }) => {
    if (task.result?.state !== "fail") return
    const kept = inRoot(".build", `soak-logs-${seed}`)
    cpSync(path.join(scratch.dataDir, "logs"), kept, { recursive: true })
    console.log(`The shop's logs are in ${kept}`)
  })
  await scratch.open(settings, ["--no-demo"])

  const shop = new Shop(scratch.url, scratch.dataDir)
  const admin = new Admin(shop)
  const { value: details } = await admin.get("shop-settings/details")
  await admin.post("shop-settings/details", { value: { ...details, vatNumber: "GB123456782" } })
  const began = Date.now()
  const tally = await simulate(shop, { seed, actions: ACTIONS, actionsBetweenCrashes: 70 })

  await persist(async () =>
    expect(await shop.sql("select key from outgoing_mail where status <> 'sent'")).toEqual([]),
  )
  const written = await shop.sql("select id from outgoing_mail")
  const arrived = new Set(mail.received.map(({ messageId }) => /mail_\w+/.exec(messageId!)![0]))
  expect(written.filter(({ id }) => !arrived.has(id))).toEqual([])
  const seconds = Math.round((Date.now() - began) / 1000)
  console.table({
    ...tally,
    "e-mails": arrived.size,
    "e-mails handed over twice": mail.received.length - arrived.size,
    seconds,
  })
})
