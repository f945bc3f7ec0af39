import type { ReactNode } from "react"
import { Form, redirect, useSearchParams } from "react-router"
import { AuthCard, EmailField } from "~/features/accounts/auth-card"
import { askForReset } from "~/features/accounts/sign-in.server"
import type { FormReply } from "~/lib/form-reply"
import { readForm, refuseForm, type Reply } from "~/lib/forms.server"
import { pageMeta } from "~/lib/meta"
import { useSubmitting } from "~/lib/use-submitting"
import { visitOf } from "~/lib/visit.server"
import { Alert } from "~/ui/alert"
import { FormProblem } from "~/ui/form-problem"
import { Link } from "~/ui/link"
import { SubmitButton } from "~/ui/submit-button"
import type { Route } from "./+types/forgot-password"

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | Reply<FormReply>> {
  const form = await readForm(request)
  const answer = await askForReset(visitOf(context), form)
  return answer.ok ? redirect("/forgot-password?sent=1", 303) : refuseForm(answer, form)
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Forgot password?" })

export default function ForgotPassword({ actionData: reply }: Route.ComponentProps): ReactNode {
  const [params] = useSearchParams()
  const busy = useSubmitting()
  return (
    <AuthCard
      title="Forgot password?"
      text="Give us your address and we will send a link to choose a new one."
    >
      <div role="status" className="empty:hidden">
        {params.has("sent") && (
          <Alert kind="success" title="Check your e-mail">
            If that address has an account, a link is on its way. It works once, for an hour.
          </Alert>
        )}
      </div>
      <Form method="post" className="grid gap-4">
        <FormProblem reply={reply} />
        <EmailField reply={reply} />
        <SubmitButton busy={busy} busyText="Sending..." className="button-red">
          Send reset link
        </SubmitButton>
      </Form>
      <Link to="/login" className="link block text-center text-sm">
        Back to sign in
      </Link>
    </AuthCard>
  )
}
