import type { ReactNode } from "react"
import { data, redirect } from "react-router"
import { AuthCard, EmailField, PasswordField } from "~/features/accounts/auth-card"
import { LOGIN_ENDED } from "~/features/accounts/login-ended"
import { signIn, startSession } from "~/features/accounts/sign-in.server"
import type { FormReply } from "~/lib/form-reply"
import { flash, readForm, refuseForm, type Reply } from "~/lib/forms.server"
import { pageMeta } from "~/lib/meta"
import { localPath, loginPath } from "~/lib/paths"
import { ownerMark } from "~/lib/sign-in-again.server"
import { visitOf } from "~/lib/visit.server"
import { FormProblem } from "~/ui/form-problem"
import { HiddenFields } from "~/ui/hidden-fields"
import { Link } from "~/ui/link"
import type { Route } from "./+types/login-again"

/** A form that was sent without scripts after its login had ended. Only this page holds it. */
interface HeldForm {
  /** Its fields, as a query string. */
  unsent: string
  /** The `ownerMark` of the account that it was typed under. */
  owner: string
  target: string
  next: string
  signedIn?: boolean
  reply?: FormReply
}

function pathIn(request: Request, name: "target" | "next"): string {
  return localPath(new URL(request.url).searchParams.get(name))
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | Reply<HeldForm>> {
  const [visit, form] = [visitOf(context), await readForm(request)]
  const [target, next] = [pathIn(request, "target"), pathIn(request, "next")]
  const { unsent, owner = "" } = form
  if (unsent === undefined) {
    // A password is never written into a page.
    if (Object.keys(form).some((name) => /password/i.test(name)))
      return redirect(loginPath(next), 303)
    return data(
      {
        unsent: new URLSearchParams(form).toString(),
        owner: visit.session.get("owner") ?? "",
        target,
        next,
      },
      401,
    )
  }
  const held = { unsent, owner, target, next }
  if (form.intent !== "elsewhere") {
    const answer = await signIn(visit, form)
    if (!answer.ok) return data({ ...held, reply: refuseForm(answer, form).data }, answer.status)
    startSession(visit, answer.value, "Successfully logged in!", next)
  }
  const { account } = await visit.backend.readFrame()
  if (!account || ownerMark(account) === owner) return data({ ...held, signedIn: Boolean(account) })
  flash(visit, { kind: "info", message: "The form was another account's, so it was not sent." })
  return redirect("/", 303)
}

export const meta: Route.MetaFunction = ({ matches }) => pageMeta(matches, { title: "Sign in" })

export default function LoginAgain({ actionData: held }: Route.ComponentProps): ReactNode {
  if (!held) {
    return (
      <AuthCard title="Nothing is waiting" text="This page holds a form only while you sign in.">
        <Link to="/login" className="button button-accent">
          Sign in
        </Link>
      </AuthCard>
    )
  }
  const { unsent, owner, target, next, signedIn, reply } = held
  if (signedIn) {
    return (
      <AuthCard title="Welcome Back" text="We still have what you entered. It is not sent yet.">
        <form method="post" action={target} className="grid gap-4">
          <HiddenFields values={new URLSearchParams(unsent)} />
          <button className="button button-accent">Send it and carry on</button>
          <Link to={next} className="button button-outline">
            Discard it
          </Link>
        </form>
      </AuthCard>
    )
  }
  return (
    <AuthCard title={LOGIN_ENDED} text="Sign in to carry on. What you entered is not lost.">
      <form method="post" className="grid gap-4">
        <FormProblem reply={reply} />
        <HiddenFields values={{ unsent, owner }} />
        <EmailField reply={reply} />
        <PasswordField reply={reply} />
        <button className="button button-accent">Sign in</button>
        <p className="text-center text-sm">
          No password?{" "}
          <Link to="/login" target="_blank" className="link">
            Sign in or reset it in a new tab
          </Link>
          , then{" "}
          <button name="intent" value="elsewhere" formNoValidate className="link">
            carry on here
          </button>
          .
        </p>
      </form>
    </AuthCard>
  )
}
