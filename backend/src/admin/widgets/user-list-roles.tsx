import { defineWidgetConfig } from "@medusajs/admin-sdk"
import { Alert } from "@medusajs/ui"
import type { ReactElement } from "react"
import { ScreenLink } from "../components/screen-link"

export default function UserListRolesWidget(): ReactElement {
  return (
    <Alert className="order-first">
      Someone invited from here has no role, and can do nothing until you choose one. Invite people
      and choose their roles under <ScreenLink to="/settings/staff">Staff</ScreenLink>.
    </Alert>
  )
}

export const config = defineWidgetConfig({ zone: "user.list.before" })
