import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import { TextField } from "../../components/field"
import { FormDrawer } from "../../components/form-drawer"
import { request } from "../../lib/request"
import { RoleField } from "./role-field"

export function InviteDrawer({ onClose }: { onClose: () => void }): ReactElement {
  const form = useForm({ defaultValues: { email: "", role: "" } })
  return (
    <FormDrawer
      title="Invite someone"
      form={form}
      send={(input) => request("POST /admin/staff-invitations", { input })}
      submitLabel="Send invitation"
      successMessage="Invited"
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="email"
        label="E-mail address"
        inputMode="email"
        spellCheck={false}
        hint="They are sent a link, and choose their own password. You can also copy the link afterwards."
      />
      <RoleField control={form.control} name="role" label="Role" />
    </FormDrawer>
  )
}
