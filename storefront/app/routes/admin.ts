import { redirect, redirectDocument } from "react-router"
import { openDashboard } from "~/features/accounts/sign-in.server"
import { dashboardPathOf } from "~/features/accounts/staff-paths"
import { flash } from "~/lib/forms.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/admin"

/** The way in to the dashboard, which asks a guest for the staff login itself. */
export async function loader({ params, context }: Route.LoaderArgs): Promise<Response> {
  const visit = visitOf(context)
  const response = redirectDocument(dashboardPathOf(`/admin/${params["*"]}`) ?? "/app")
  if (!visit.session.has("login")) return response
  const answer = await openDashboard(visit, response)
  if (answer.ok || answer.status === 401) return response
  flash(visit, {
    kind: "error",
    message: answer.status === 403 ? answer.refusal.message : "Error verifying admin access",
  })
  return redirect("/")
}

export { Redirecting as default } from "~/ui/redirecting"
