import { redirect } from "react-router"
import { flash } from "~/lib/forms.server"
import { loginPath } from "~/lib/paths"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/verify-email"

export async function loader({ request, context }: Route.LoaderArgs): Promise<Response> {
  const [visit, { search, searchParams }] = [visitOf(context), new URL(request.url)]
  const answer = await visit.backend.write("POST /shop/account/verification/finish", {
    input: { token: searchParams.get("token") ?? "" },
  })
  if (!answer.ok && answer.status === 401) {
    flash(visit, { kind: "info", message: "Please sign in to finish verifying your address." })
    return redirect(loginPath(`/verify-email${search}`))
  }
  flash(
    visit,
    answer.ok
      ? { kind: "success", message: "Your email address is verified" }
      : { kind: "error", message: answer.refusal.message },
  )
  return redirect("/account")
}

export { Redirecting as default } from "~/ui/redirecting"
