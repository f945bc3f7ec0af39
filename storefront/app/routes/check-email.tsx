import type { ReactNode } from "react"
import { redirect } from "react-router"
import { AuthCard } from "~/features/accounts/auth-card"
import { pageMeta } from "~/lib/meta"
import { loginPath } from "~/lib/paths"
import { visitOf } from "~/lib/visit.server"
import { Alert } from "~/ui/alert"
import { Link } from "~/ui/link"
import type { Route } from "./+types/check-email"

export function loader({ context }: Route.LoaderArgs): { next: string } {
  const joining = visitOf(context).session.get("joining")
  if (!joining) throw redirect("/login")
  return { next: joining.next }
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Check your e-mail" })

export default function CheckEmail({ loaderData: { next } }: Route.ComponentProps): ReactNode {
  return (
    <AuthCard
      title="Check your e-mail"
      text="There is already an account with this email address. We have sent it a link, to make sure that it is yours."
    >
      <Alert kind="info" title="Open the link in this browser">
        It works once, for an hour. If your mail opens it somewhere else, copy the link and paste it
        here.
      </Alert>
      <Link to={loginPath(next)} className="link block text-center text-sm">
        Sign in another way
      </Link>
    </AuthCard>
  )
}
