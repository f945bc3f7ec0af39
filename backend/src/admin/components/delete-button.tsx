import { Trash } from "@medusajs/icons"
import { IconButton, toast } from "@medusajs/ui"
import type { ReactElement } from "react"
import { type Action, useAction } from "../lib/use-action"

interface DeleteButtonProps extends Omit<Action, "question"> {
  name: string
  question: string
  /** Why it cannot be deleted, told in place of the question. */
  refusal?: string
}

/** For `catch`, so that the toast says what was being done. */
export function failedToDelete(kind: string): (error: Error) => never {
  return (error) => {
    throw new Error(`Failed to delete ${kind}: ${error.message}`)
  }
}

export function DeleteButton({
  name,
  question,
  refusal,
  ...action
}: DeleteButtonProps): ReactElement {
  const { mutate, isPending } = useAction({
    ...action,
    question: { title: `Delete ${name}?`, description: question, confirmText: "Delete" },
  })
  return (
    <IconButton
      size="small"
      variant="transparent"
      aria-label={`Delete ${name}`}
      isLoading={isPending}
      onClick={() => (refusal ? toast.error("Error", { description: refusal }) : mutate())}
    >
      <Trash />
    </IconButton>
  )
}
