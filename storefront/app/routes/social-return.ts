import { providerNamed, returnFromProvider } from "~/features/accounts/social.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/social-return"

// It has no component: beside a page, the root's loader would use up the message meant for the next.
export function loader({ request, params, context }: Route.LoaderArgs): Promise<Response> {
  const { searchParams } = new URL(request.url)
  return returnFromProvider(visitOf(context), providerNamed(params.provider), searchParams)
}
