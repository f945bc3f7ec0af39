import type { ReactElement } from "react"
import { useForm } from "react-hook-form"
import { MAX_NOTICE_LENGTH, type RecallSummary } from "#contracts/recalls/recall"
import { TextField } from "../../components/field"
import { FormDrawer } from "../../components/form-drawer"
import { request } from "../../lib/request"

interface NoticeDrawerProps {
  recall: RecallSummary
  onClose: () => void
}

export function NoticeDrawer({ recall, onClose }: NoticeDrawerProps): ReactElement {
  const form = useForm({ defaultValues: { notice: recall.notice } })
  return (
    <FormDrawer
      title="Edit the notice"
      form={form}
      submitLabel="Save"
      successMessage="Notice saved"
      onClose={onClose}
      send={(input, origin) =>
        request("POST /admin/recalls/:id", { id: recall.id, input: { ...input, ...origin } })
      }
    >
      <TextField
        control={form.control}
        name="notice"
        label="What is wrong, and what buyers should do"
        rows={8}
        maxLength={MAX_NOTICE_LENGTH}
        hint={recall.toldAt && "The pages change. No second e-mail is sent."}
      />
    </FormDrawer>
  )
}
