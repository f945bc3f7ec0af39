import { redirect } from "react-router"
import { leaveForProvider, providerNamed } from "~/features/accounts/social.server"
import { readForm } from "~/lib/forms.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/social-start"

export function loader(): Response {
  return redirect("/login")
}

export async function action({ request, params, context }: Route.ActionArgs): Promise<Response> {
  return leaveForProvider(visitOf(context), providerNamed(params.provider), await readForm(request))
}

export { Redirecting as default } from "~/ui/redirecting"
