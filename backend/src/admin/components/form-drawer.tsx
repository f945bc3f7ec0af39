import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement, ReactNode } from "react"
import type { FieldValues, UseFormReturn } from "react-hook-form"
import type { Origin } from "#contracts/common/edit"
import type { Save } from "../lib/use-save"
import { SaveDrawer } from "./save-drawer"

interface FormDrawerProps<Values extends FieldValues> {
  title: string
  form: UseFormReturn<Values>
  send: Save<Values, unknown>
  submitLabel: string
  successMessage: string
  onClose: () => void
  children: ReactNode
}

/** Once saved it closes, and whatever is on the page is read again. */
export function FormDrawer<Values extends FieldValues>({
  title,
  form,
  send,
  submitLabel,
  successMessage,
  onClose,
  children,
}: FormDrawerProps<Values>): ReactElement {
  const queryClient = useQueryClient()

  async function save(body: Values, origin: Origin<Values>): Promise<Values> {
    await send(body, origin)
    onClose()
    void queryClient.invalidateQueries()
    return body
  }

  return (
    <SaveDrawer
      title={title}
      onClose={onClose}
      form={form}
      save={save}
      successMessage={successMessage}
      submit={{ label: submitLabel, busyLabel: "Saving..." }}
    >
      <div className="flex flex-col gap-y-4 p-6 [overflow-wrap:anywhere]">{children}</div>
    </SaveDrawer>
  )
}
