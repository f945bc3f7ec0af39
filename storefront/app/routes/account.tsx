import type { ReactNode } from "react"
import { redirect } from "react-router"
import type { AccountPage } from "#contracts/accounts/account"
import type { StockAlert } from "#contracts/stock-alerts/stock-alert"
import { PasswordForm, ProfileForm, YourData } from "~/features/accounts/account-forms"
import { AccountPageFrame } from "~/features/accounts/account-page"
import { changeAccount } from "~/features/accounts/accounts.server"
import { AddressBook } from "~/features/accounts/address-book"
import { passwordMismatch } from "~/features/accounts/password-match"
import { PointsPanel } from "~/features/accounts/points-panel"
import { forgetSession } from "~/features/accounts/sign-in.server"
import { AlertList } from "~/features/stock-alerts/alert-list"
import type { FormReply } from "~/lib/form-reply"
import { flash, readForm, refuseForm, type Reply } from "~/lib/forms.server"
import { pageMeta } from "~/lib/meta"
import { useRootData } from "~/lib/root-data"
import { visitOf } from "~/lib/visit.server"
import type { Route } from "./+types/account"

// These are a single button, with nowhere of their own to show a fault.
const BUTTONS = ["verify", "defaultAddress", "removeAddress", "cancelAlert"]

export async function loader({
  context,
}: Route.LoaderArgs): Promise<AccountPage & { waiting: StockAlert[] }> {
  const { backend } = visitOf(context)
  const [page, { waiting }] = await Promise.all([
    backend.read("GET /shop/account"),
    backend.read("GET /shop/stock-alerts"),
  ])
  return { ...page, waiting }
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | Reply<FormReply>> {
  const [visit, form] = [visitOf(context), await readForm(request)]
  const answer = passwordMismatch(form) ?? (await changeAccount(visit, form))
  if (!answer.ok && !BUTTONS.includes(form.intent ?? "")) return refuseForm(answer, form)
  const onward = form.intent === "password" ? `/account?changed=${Date.now()}` : "/account"
  const response = form.intent === "delete" ? forgetSession(visit) : redirect(onward, 303)
  flash(
    visit,
    answer.ok
      ? { kind: "success", message: answer.value }
      : { kind: "error", message: answer.refusal.message },
  )
  return response
}

export const meta: Route.MetaFunction = ({ matches }) =>
  pageMeta(matches, { title: "Your Account" })

export default function Account({ loaderData: page }: Route.ComponentProps): ReactNode {
  const { account } = useRootData()
  if (!account) return null
  return (
    <AccountPageFrame title="Your Account">
      <div className="grid grid-cols-1 items-start gap-4 *:space-y-4 md:grid-cols-2">
        <div>
          <PointsPanel {...page.points} />
          <ProfileForm account={account} phone={page.phone} />
          <AddressBook addresses={page.addresses} />
        </div>
        <div>
          <AlertList waiting={page.waiting} />
          {!account.isStaff && <PasswordForm hasPassword={page.hasPassword} />}
          <YourData hasPassword={page.hasPassword} isStaff={account.isStaff} />
        </div>
      </div>
    </AccountPageFrame>
  )
}
