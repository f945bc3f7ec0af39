import { Button } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { Page, Panel } from "../../../components/page"
import { QueryState } from "../../../components/query-state"
import { InviteDrawer } from "../../../features/staff/invite-drawer"
import { Invitations, Members } from "../../../features/staff/staff-lists"
import { useReply } from "../../../lib/use-reply"

export default function StaffPage(): ReactElement {
  const [isInviting, setInviting] = useState(false)
  // Without a second try, an owner who has just stepped down is not kept waiting for a refusal.
  const query = useReply("GET /admin/staff", {}, { retry: false, refetchOnWindowFocus: true })
  const invitations = query.data?.invitations ?? []
  return (
    <Page
      title="Staff"
      description="Who can sign in, and what each may do. A change takes effect at once."
      actions={
        <Button size="small" onClick={() => setInviting(true)}>
          Invite
        </Button>
      }
      below={
        invitations.length > 0 && (
          <Panel title="Invitations" description="Whoever has a link can join with its role, once.">
            <Invitations invitations={invitations} />
          </Panel>
        )
      }
    >
      <QueryState query={query}>{({ members }) => <Members members={members} />}</QueryState>
      {isInviting && <InviteDrawer onClose={() => setInviting(false)} />}
    </Page>
  )
}

export const handle = { breadcrumb: (): string => "Staff" }
