import { Badge, Button, Copy, Text } from "@medusajs/ui"
import type { ReactElement, ReactNode } from "react"
import type { Invitation, StaffMember } from "#contracts/staff/people"
import { type Role, ROLES } from "#contracts/staff/roles"
import { ActionButton } from "../../components/action-button"
import { formatTime } from "../../lib/format"
import { request } from "../../lib/request"
import { useCaller } from "../../lib/use-role"
import { ChangeRole } from "./change-role"

interface PersonProps {
  title: string
  role: Role | null
  notes: string[]
  children: ReactNode
}

/** Not a table's row, so that on a phone its buttons go beneath it. */
function Person({ title, role, notes, children }: PersonProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-6 py-3">
      <div className="min-w-0 flex-1 basis-56 [overflow-wrap:anywhere]">
        <div className="flex flex-wrap items-center gap-x-2">
          <Text size="small" weight="plus">
            {title}
          </Text>
          <Badge size="2xsmall" color={role ? (role === "owner" ? "purple" : "grey") : "orange"}>
            {role ? ROLES[role].label : "No role"}
          </Badge>
        </div>
        {notes.filter(Boolean).map((note) => (
          <Text key={note} size="small" className="text-ui-fg-subtle">
            {note}
          </Text>
        ))}
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </li>
  )
}

function Member(member: StaffMember): ReactElement {
  const { id, name, email, role, keys } = member
  const isMe = useCaller().data?.id === id
  const keyNames = keys.join(", ")
  return (
    <Person
      title={`${name || email}${isMe ? " (you)" : ""}`}
      role={role}
      notes={[name && email, keyNames && `Secret keys: ${keyNames}`]}
    >
      <ChangeRole {...member} />
      {!isMe && (
        <ActionButton
          label="Remove"
          send={() => request("DELETE /admin/users/:id", { id })}
          successMessage="Removed"
          question={{
            title: `Remove ${name || email}?`,
            description: [
              "They are signed out everywhere at once. What they did stays in the audit log.",
              keyNames && `These secret keys stop working: ${keyNames}.`,
              role === "owner" && "Open invitations expire, as they could have copied the links.",
            ]
              .filter(Boolean)
              .join(" "),
          }}
        />
      )}
    </Person>
  )
}

function Invited(invitation: Invitation): ReactElement {
  const { id, email, role, link, expiresAt } = invitation
  return (
    <Person
      title={email}
      role={role}
      notes={[link ? `Works until ${formatTime(expiresAt)}` : "Expired. Resend it for a new link."]}
    >
      {link && (
        <Copy content={link} aria-label="Copy link" asChild>
          <Button size="small" variant="secondary">
            Copy link
          </Button>
        </Copy>
      )}
      <ActionButton
        label="Resend"
        send={() => request("POST /admin/invites/:id/resend", { id })}
        successMessage="Sent again, with a new link"
      />
      <ChangeRole {...invitation} />
      <ActionButton
        label="Withdraw"
        send={() => request("DELETE /admin/invites/:id", { id })}
        successMessage="Invitation withdrawn"
      />
    </Person>
  )
}

export function Members({ members }: { members: StaffMember[] }): ReactElement {
  return (
    <ul aria-label="Staff" className="divide-y">
      {members.map((member) => (
        <Member key={member.id} {...member} />
      ))}
    </ul>
  )
}

export function Invitations({ invitations }: { invitations: Invitation[] }): ReactElement {
  return (
    <ul aria-label="Invitations" className="divide-y">
      {invitations.map((invitation) => (
        <Invited key={invitation.id} {...invitation} />
      ))}
    </ul>
  )
}
