import { redirect } from "react-router"
import { oneClickReply } from "~/lib/mailed-links.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/community-unsubscribe"

export function loader({ params }: Route.LoaderArgs): Response {
  return redirect(`/community/e-mails/${encodeURIComponent(params.token)}`)
}

export async function action({ params, context }: Route.ActionArgs): Promise<Response> {
  return oneClickReply(
    await visitOf(context).backend.write("POST /shop/community/unsubscribe", {
      input: { token: params.token },
    }),
  )
}
