import { data, redirect } from "react-router"
import { consentCookie, toConsent } from "~/features/privacy/consent.server"
import { readForm, redirectBack, type Reply } from "~/lib/forms.server"
import { wantsPage } from "~/lib/request.server"
import type { Route } from "./+types/cookie-choice"

export function loader(): Response {
  return redirect("/privacy#cookies")
}

export async function action({ request }: Route.ActionArgs): Promise<Response | Reply<null>> {
  const consent = toConsent((await readForm(request)).choice)
  if (!consent) return data(null, 400)
  const headers = { "set-cookie": consentCookie(consent) }
  if (!wantsPage(request)) return data(null, { headers })
  const response = redirectBack(request)
  response.headers.set("set-cookie", headers["set-cookie"])
  return response
}
