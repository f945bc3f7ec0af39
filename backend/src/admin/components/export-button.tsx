import { ArrowDownTray } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useAction } from "../lib/use-action"

interface ExportButtonProps {
  run: () => Promise<void>
  label?: string
  successMessage?: string
}

export function ExportButton({
  run,
  label = "Export CSV",
  successMessage,
}: ExportButtonProps): ReactElement {
  const { mutate, isPending } = useAction({ run, successMessage })
  return (
    <Button size="small" variant="secondary" isLoading={isPending} onClick={mutate}>
      <ArrowDownTray aria-hidden />
      {label}
    </Button>
  )
}
