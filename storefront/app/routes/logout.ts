import { redirect } from "react-router"
import { forgetSession, signOut } from "~/features/accounts/sign-in.server"
import { flash, redirectBack } from "~/lib/forms.server"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/logout"

export function loader(): Response {
  return redirect("/")
}

export async function action({ request, context }: Route.ActionArgs): Promise<Response> {
  const visit = visitOf(context)
  if (!(await signOut(visit, request)).ok) {
    flash(visit, { kind: "error", message: "Failed to log out. Please try again." })
    return redirectBack(request)
  }
  const response = forgetSession(visit, new URL(request.url).searchParams.get("next"))
  flash(visit, { kind: "info", message: "You have been logged out" })
  return response
}
