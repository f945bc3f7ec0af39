import { Button, Drawer } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement, ReactNode } from "react"
import type { FieldValues, UseFormReturn } from "react-hook-form"
import { request } from "../lib/request"
import { SaveForm } from "./save-form"

interface FormDrawerProps<Values extends FieldValues> {
  title: string
  form: UseFormReturn<Values>
  /** Takes the form's values in a POST. */
  route: string
  submitLabel: string
  successMessage: string
  onClose: () => void
  children: ReactNode
}

/** Once saved it closes, and whatever is on the page is read again. */
export function FormDrawer<Values extends FieldValues>({
  title,
  form,
  route,
  submitLabel,
  successMessage,
  onClose,
  children,
}: FormDrawerProps<Values>): ReactElement {
  const queryClient = useQueryClient()

  async function save(body: Values): Promise<Values> {
    await request(route, { method: "POST", body })
    onClose()
    void queryClient.invalidateQueries()
    return body
  }

  return (
    <Drawer open onOpenChange={onClose}>
      <Drawer.Content
        aria-describedby={undefined}
        onInteractOutside={(event) => event.preventDefault()}
      >
        <Drawer.Header>
          <Drawer.Title>{title}</Drawer.Title>
        </Drawer.Header>
        <Drawer.Body className="overflow-y-auto p-0">
          <SaveForm
            form={form}
            save={save}
            successMessage={successMessage}
            submit={{ label: submitLabel, busyLabel: "Saving..." }}
            actions={
              <Button type="button" size="small" variant="secondary" onClick={onClose}>
                Cancel
              </Button>
            }
          >
            <div className="flex flex-col gap-y-4 p-6 [overflow-wrap:anywhere]">{children}</div>
          </SaveForm>
        </Drawer.Body>
      </Drawer.Content>
    </Drawer>
  )
}
