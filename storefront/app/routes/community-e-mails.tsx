import type { ReactNode } from "react"
import { data, Form } from "react-router"
import { COMMUNITY_PATH } from "~/features/community/community-paths"
import { unsubscribe } from "~/features/community/community.server"
import type { Reply } from "~/lib/forms.server"
import { pageMeta } from "~/lib/meta"
import { visitOf } from "~/lib/visit.server"
import { Alert } from "~/ui/alert"
import { EmptyState } from "~/ui/empty-state"
import { Link } from "~/ui/link"
import type { Route } from "./+types/community-e-mails"

export async function action({
  params,
  context,
}: Route.ActionArgs): Promise<Reply<{ problem: string | null }>> {
  const answer = await unsubscribe(visitOf(context), params.token)
  return answer.ok
    ? data({ problem: null })
    : data({ problem: answer.refusal.message }, answer.status)
}

export const meta: Route.MetaFunction = ({ matches }) => pageMeta(matches, { title: "Unsubscribe" })

export default function Unsubscribe({ actionData }: Route.ComponentProps): ReactNode {
  if (actionData?.problem === null)
    return (
      <EmptyState
        wholePage
        picture="lantern"
        title="You are unsubscribed"
        text="We will not e-mail you about that discussion again."
      >
        <Link to={COMMUNITY_PATH} className="button button-outline">
          Back to the community
        </Link>
      </EmptyState>
    )
  return (
    <EmptyState wholePage picture="lantern" title="Stop e-mails about this discussion?">
      <Form method="post" className="space-y-4">
        {actionData && <Alert kind="error">{actionData.problem}</Alert>}
        <button className="button button-red">Unsubscribe</button>
      </Form>
    </EmptyState>
  )
}
