import { sweepProducts } from "#features/catalogue"
import { settleCheckouts } from "#features/checkout"
import {
  forgetOldReports,
  forgetOldViews,
  mailModerators,
  refileComments,
} from "#features/community"
import { renewDemoStock } from "#features/demo"
import { forgetOldImports } from "#features/import"
import { archiveEndedSessions } from "#features/live"
import { clearOldMail, nudgeSender } from "#features/mail"
import { sendInvitations } from "#features/old-shop"
import { followDueOrders, followStock, readStripeNews } from "#features/orders"
import { clearSpentRecords } from "#features/privacy"
import { mailNewOrders } from "#features/queue"
import { seeToRecalls } from "#features/recalls"
import { clearSpentAlerts, sendDueAlerts } from "#features/stock-alerts"
import { forgetOldPlays } from "#features/videos"
import { trimChangeLog } from "#medusa/tables/change-log"
import { rereadMirrors } from "#platform/mirrors"
import { forgetOldKeys } from "#platform/once"
import type { Sweep } from "#platform/sweeps"

/** Each is safe beside itself in another worker. */
export const WORKER_SWEEPS: Sweep[] = [
  { task: "settle checkouts", run: settleCheckouts },
  { task: "read Stripe's news", run: readStripeNews },
  { task: "follow orders", run: followDueOrders },
  { task: "follow stock", run: followStock },
  { task: "see to recalls", run: (container) => seeToRecalls(container) },
  { task: "renew the demo's stock", run: renewDemoStock },
  { task: "send stock alerts", run: sendDueAlerts },
  { task: "tell staff of new orders", run: mailNewOrders },
  { task: "tell staff what waits for a moderator", run: mailModerators },
  { task: "refile comments", run: refileComments },
  { task: "invite old customers", run: sendInvitations },
  { task: "send mail", run: async (container) => nudgeSender(container) },
  { task: "clear old mail", run: clearOldMail },
  { task: "archive live sessions", run: archiveEndedSessions },
  { task: "forget plays", run: forgetOldPlays },
  { task: "forget views", run: forgetOldViews },
  { task: "forget reported writing", run: forgetOldReports },
  { task: "clear spent records", run: clearSpentRecords, every: 10 },
  { task: "forget old keys", run: forgetOldKeys, every: 10 },
  { task: "forget old imports", run: forgetOldImports, every: 10 },
  { task: "clear spent stock alerts", run: clearSpentAlerts, every: 10 },
]

/** Every process has a memory of its own to put right. */
export const MEMORY_SWEEP: Sweep = {
  task: "sweep the catalogue",
  every: 5,
  run: async (container, signal) => {
    await rereadMirrors(container)
    await sweepProducts(container, signal)
    await trimChangeLog(container)
  },
}
