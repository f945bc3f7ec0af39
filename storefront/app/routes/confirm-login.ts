import { confirmLogin } from "~/features/accounts/social.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/confirm-login"

// It has no component: beside a page, the root's loader would use up the message meant for the next.
export function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  return confirmLogin(visitOf(context), new URL(request.url).searchParams.get("token") ?? "")
}
