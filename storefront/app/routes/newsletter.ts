import { data, redirect } from "react-router"
import { NEWSLETTER_NEXT_STEP } from "#contracts/newsletter/subscription"
import { flash, readForm, redirectBack, type Reply } from "~/lib/forms.server"
import { wantsPage } from "~/lib/request.server"
import type { Toast } from "~/lib/toasts"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/newsletter"

// Anything longer is no address, and could overfill the cookie.
const LONGEST_EMAIL = 254

export function loader(): Response {
  return redirect("/")
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | Reply<Toast>> {
  const visit = visitOf(context)
  const { email = "" } = await readForm(request)
  const answer = await visit.backend.write("POST /shop/newsletter", { input: { email } })
  const toast: Toast = answer.ok
    ? { kind: "success", message: "Thanks for subscribing!" }
    : { kind: "error", message: answer.refusal.message }
  if (!wantsPage(request)) return data(toast, answer.ok ? 200 : answer.status)
  if (!answer.ok && Buffer.byteLength(email) <= LONGEST_EMAIL)
    visit.session.flash("refusedEmail", email)
  flash(
    visit,
    toast,
    ...(answer.ok ? [{ kind: "info" as const, message: NEWSLETTER_NEXT_STEP }] : []),
  )
  return redirectBack(request)
}
