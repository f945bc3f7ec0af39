import type { ReactNode } from "react"
import { type LinkOutcome, linkOutcome } from "~/lib/mailed-links.server"
import { pageMeta } from "~/lib/meta"
import { visitOf } from "~/lib/visit.server"
import { MailedLinkPage } from "~/ui/mailed-link-page"
import type { Route } from "./+types/stock-alerts-stop"

export async function action({ params, context }: Route.ActionArgs): Promise<LinkOutcome> {
  return linkOutcome(
    await visitOf(context).backend.write("POST /shop/stock-alerts/stop", {
      input: { token: params.token },
    }),
  )
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Back-in-stock e-mails" })

export default function StopStockAlerts({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <MailedLinkPage
      question="Cancel your back-in-stock e-mails?"
      button="Cancel them all"
      done={{
        title: "They are cancelled",
        text: "Your address is no longer waiting for any product.",
      }}
      outcome={actionData}
    />
  )
}
