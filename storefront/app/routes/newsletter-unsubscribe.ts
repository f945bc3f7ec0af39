import { redirect } from "react-router"
import { oneClickReply } from "~/lib/mailed-links.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/newsletter-unsubscribe"

export function loader({ params }: Route.LoaderArgs): Response {
  return redirect(`/newsletter/leave/${encodeURIComponent(params.token)}`)
}

export async function action({ params, context }: Route.ActionArgs): Promise<Response> {
  return oneClickReply(
    await visitOf(context).backend.write("POST /shop/newsletter/unsubscribe", {
      input: { token: params.token },
    }),
  )
}
