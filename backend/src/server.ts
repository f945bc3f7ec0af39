import { once } from "node:events"
import { setFlagsFromString } from "node:v8"
import { GracefulShutdownServer } from "@medusajs/framework/utils"
import express from "express"
import type { ProcessMessage } from "#contracts/common/process-messages"
import { renewDemoStock, seedDemoOnce, settlePracticeOrders } from "#features/demo"
import { syncContent } from "#features/editorial"
import { findObstacle, setUpUkShop } from "#features/setup"
import { ensureAdminLogin } from "#features/staff"
import { bootMedusa } from "#medusa/boot"
import { ChangeFeed } from "#medusa/tables/change-log"
import { environment } from "#platform/environment"
import { keepGoing } from "#platform/keep-going"
import { catchUp, startMirrors } from "#platform/mirrors"
import { declareOpen } from "#platform/opening"
import { limitQuery } from "#platform/request-limits"
import { runSweeps } from "#platform/sweeps"
import { MEMORY_SWEEP, WORKER_SWEEPS } from "./sweeps"
import { wireFeatures } from "./wiring"

// Left alone on a large machine, V8 lets the heap reach four times what is in use before it collects.
setFlagsFromString("--heap-growing-percent=50")

function tell(message: ProcessMessage): void {
  process.send?.(message)
}

/** Like `medusa start`, but the port opens only once the shop is set up and its index is full. */
async function serve(): Promise<void> {
  const { BACKEND_PORT, SEED_DEMO, WORKER_MODE } = environment()

  wireFeatures()
  // Nothing between the storefront and here keeps a reply, so hashing each one would be wasted.
  const app = express().set("etag", false)
  app.use(limitQuery)
  const { container, shutdown } = await bootMedusa(app)
  const ids = await setUpUkShop(container)
  if (SEED_DEMO !== undefined) {
    await seedDemoOnce(container, ids, SEED_DEMO, (message) => tell({ type: "progress", message }))
  }
  const [adminLoginWorks, stopMirrors] = await Promise.all([
    ensureAdminLogin(container),
    startMirrors(container, new ChangeFeed(container)),
  ])

  // Only now is it known whether this is the demo, which alone publishes the samples.
  await syncContent(container)
  await catchUp()
  await renewDemoStock(container)
  if (SEED_DEMO !== undefined)
    await keepGoing(container, "see to the demo's practice orders", settlePracticeOrders(container))

  declareOpen()
  // A worker has no routes of Medusa's, and answers this alone.
  app.get("/healthz", (_req, res) => {
    void findObstacle(container).then((obstacle) => res.sendStatus(obstacle ? 503 : 200))
  })
  const stopping = new AbortController()
  const sweeps = [MEMORY_SWEEP, ...(WORKER_MODE === "server" ? [] : WORKER_SWEEPS)]
  const sweeping = runSweeps(container, sweeps, stopping.signal)

  const server = GracefulShutdownServer.create(app.listen(BACKEND_PORT, environment().BACKEND_HOST))
  // The storefront reuses connections, and must be the one to give up an idle one.
  server.keepAliveTimeout = 120_000
  await once(server, "listening")
  tell({ type: "ready", adminLoginWorks })

  await once(process, "SIGTERM")
  stopping.abort()
  await Promise.all([server.shutdown(), sweeping])
  await stopMirrors()
  await shutdown()
}

serve().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error)
    process.exit(1)
  },
)
