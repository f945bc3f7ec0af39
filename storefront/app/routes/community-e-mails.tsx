import type { ReactNode } from "react"
import { COMMUNITY_PATH } from "~/features/community/community-paths"
import { type LinkOutcome, linkOutcome } from "~/lib/mailed-links.server"
import { pageMeta } from "~/lib/meta"
import { visitOf } from "~/lib/visit.server"
import { MailedLinkPage } from "~/ui/mailed-link-page"
import type { Route } from "./+types/community-e-mails"

export async function action({ params, context }: Route.ActionArgs): Promise<LinkOutcome> {
  return linkOutcome(
    await visitOf(context).backend.write("POST /shop/community/unsubscribe", {
      input: { token: params.token },
    }),
  )
}

export const meta: Route.MetaFunction = ({ matches }) => pageMeta(matches, { title: "Unsubscribe" })

export default function Unsubscribe({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <MailedLinkPage
      question="Stop e-mails about this discussion?"
      button="Unsubscribe"
      done={{
        title: "You are unsubscribed",
        text: "We will not e-mail you about that discussion again.",
      }}
      onward={{ to: COMMUNITY_PATH, label: "Back to the community" }}
      outcome={actionData}
    />
  )
}
