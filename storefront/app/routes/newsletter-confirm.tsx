import type { ReactNode } from "react"
import { type LinkOutcome, linkOutcome } from "~/lib/mailed-links.server"
import { pageMeta } from "~/lib/meta"
import { visitOf } from "~/lib/visit.server"
import { MailedLinkPage } from "~/ui/mailed-link-page"
import type { Route } from "./+types/newsletter-confirm"

export async function action({ request, context }: Route.ActionArgs): Promise<LinkOutcome> {
  const token = new URL(request.url).searchParams.get("token") ?? ""
  return linkOutcome(
    await visitOf(context).backend.write("POST /shop/newsletter/confirm", { input: { token } }),
  )
}

export const meta: Route.MetaFunction = ({ matches }) => pageMeta(matches, { title: "Newsletter" })

export default function ConfirmNewsletter({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <MailedLinkPage
      question="Get our offers and news by e-mail?"
      button="Confirm my subscription"
      done={{
        title: "You are subscribed",
        text: "To leave at any time, use the link in the e-mail that brought you here.",
      }}
      outcome={actionData}
    />
  )
}
