import { redirect } from "react-router"
import { unsubscribe } from "~/features/community/community.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/community-unsubscribe"

/** Mail scanners open every link, so opening this one only leads to a button. */
export function loader({ params }: Route.LoaderArgs): Response {
  return redirect(`/community/e-mails/${encodeURIComponent(params.token)}`)
}

/** A mail program's own Unsubscribe button (RFC 8058), which must not be redirected. */
export async function action({ params, context }: Route.ActionArgs): Promise<Response> {
  const answer = await unsubscribe(visitOf(context), params.token)
  return answer.ok
    ? new Response("You are unsubscribed.")
    : new Response(answer.refusal.message, { status: answer.status })
}
