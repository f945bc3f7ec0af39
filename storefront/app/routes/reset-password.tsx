import type { ReactNode } from "react"
import { Form, useSearchParams } from "react-router"
import { AuthCard, NewPasswordFields } from "~/features/accounts/auth-card"
import { passwordMismatch, stopIfPasswordsDiffer } from "~/features/accounts/password-match"
import { resetPassword, startSession } from "~/features/accounts/sign-in.server"
import type { FormReply } from "~/lib/form-reply"
import { readForm, refuseForm, type Reply } from "~/lib/forms.server"
import { pageMeta } from "~/lib/meta"
import { useSubmitting } from "~/lib/use-submitting"
import { visitOf } from "~/lib/visit.server"
import { FormProblem } from "~/ui/form-problem"
import { Link } from "~/ui/link"
import { SubmitButton } from "~/ui/submit-button"
import type { Route } from "./+types/reset-password"

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | Reply<FormReply>> {
  const [visit, form] = [visitOf(context), await readForm(request)]
  const answer = passwordMismatch(form) ?? (await resetPassword(visit, form))
  return answer.ok
    ? startSession(visit, answer.value, "Your password has been changed", "/")
    : refuseForm(answer, form)
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Choose a new password" })

export default function ResetPassword({ actionData: reply }: Route.ComponentProps): ReactNode {
  const [params] = useSearchParams()
  const busy = useSubmitting()
  return (
    <AuthCard
      title="Choose a new password"
      text="You will be signed in here, and signed out everywhere else."
    >
      <Form method="post" className="grid gap-4" onSubmit={stopIfPasswordsDiffer}>
        <FormProblem reply={reply} />
        <input type="hidden" name="token" value={params.get("token") ?? ""} />
        <NewPasswordFields reply={reply} label="New Password" />
        <SubmitButton busy={busy} busyText="Saving..." className="button-red">
          Save password
        </SubmitButton>
      </Form>
      <Link to="/forgot-password" className="link block text-center text-sm">
        Ask for a new link
      </Link>
    </AuthCard>
  )
}
