import type { ReactNode } from "react"
import { type LinkOutcome, linkOutcome } from "~/lib/mailed-links.server"
import { pageMeta } from "~/lib/meta"
import { visitOf } from "~/lib/visit.server"
import { MailedLinkPage } from "~/ui/mailed-link-page"
import type { Route } from "./+types/newsletter-leave"

export async function action({ params, context }: Route.ActionArgs): Promise<LinkOutcome> {
  return linkOutcome(
    await visitOf(context).backend.write("POST /shop/newsletter/unsubscribe", {
      input: { token: params.token },
    }),
  )
}

export const meta: Route.MetaFunction = ({ matches }) => pageMeta(matches, { title: "Unsubscribe" })

export default function LeaveNewsletter({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <MailedLinkPage
      question="Leave our newsletter?"
      button="Unsubscribe"
      done={{
        title: "You are unsubscribed",
        text: "Your address is off the list. E-mails about your orders will still reach you.",
      }}
      outcome={actionData}
    />
  )
}
