import { ArrowDownTray } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { download } from "../lib/request"
import { useAction } from "../lib/use-action"

interface ExportButtonProps {
  route: string
  query?: Record<string, string>
  label?: string
  successMessage?: string
}

export function ExportButton({
  route,
  query,
  label = "Export CSV",
  successMessage,
}: ExportButtonProps): ReactElement {
  const { mutate, isPending } = useAction({ run: () => download(route, query), successMessage })
  return (
    <Button size="small" variant="secondary" isLoading={isPending} onClick={() => mutate()}>
      <ArrowDownTray aria-hidden />
      {label}
    </Button>
  )
}
