import { Alert, Button } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import { useForm, useWatch } from "react-hook-form"
import type { Role } from "#contracts/staff/roles"
import { FormDrawer } from "../../components/form-drawer"
import { request } from "../../lib/request"
import { useCaller } from "../../lib/use-role"
import { RoleField } from "./role-field"

/** A member of staff, or an invitation. */
interface Holder {
  id: string
  email: string
  role: Role | null
  keys?: string[]
}

function RoleDrawer({
  holder: { id, email, role, keys = [] },
  onClose,
}: {
  holder: Holder
  onClose: () => void
}): ReactElement {
  const form = useForm<{ role: string }>({ defaultValues: { role: role ?? "" } })
  const isMe = useCaller().data?.id === id
  const chosen = useWatch({ control: form.control, name: "role" })
  const isSteppingDown = role === "owner" && chosen !== "owner"
  return (
    <FormDrawer
      title="Change role"
      form={form}
      send={(input) => request("POST /admin/staff/:id", { id, input })}
      submitLabel="Save"
      successMessage="Role changed"
      onClose={onClose}
    >
      <RoleField control={form.control} name="role" label={`Role of ${email}`} />
      {isSteppingDown && isMe && (
        <Alert variant="warning">You will lose this page, and only an owner can undo that.</Alert>
      )}
      {isSteppingDown && keys.length > 0 && (
        <Alert variant="warning">
          These secret keys take the new role too: {keys.join(", ")}. A till needs a manager&apos;s
          or an owner&apos;s.
        </Alert>
      )}
    </FormDrawer>
  )
}

export function ChangeRole(holder: Holder): ReactElement {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <Button size="small" variant="secondary" onClick={() => setOpen(true)}>
        {holder.role ? "Change role" : "Choose a role"}
      </Button>
      {isOpen && <RoleDrawer holder={holder} onClose={() => setOpen(false)} />}
    </>
  )
}
