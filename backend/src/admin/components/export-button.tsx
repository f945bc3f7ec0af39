import { ArrowDownTray } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { download } from "../lib/request"
import { useAction } from "../lib/use-action"

interface ExportButtonProps {
  route: string
  query?: Record<string, string>
}

export function ExportButton({ route, query }: ExportButtonProps): ReactElement {
  const { mutate, isPending } = useAction({ run: () => download(route, query) })
  return (
    <Button size="small" variant="secondary" isLoading={isPending} onClick={() => mutate()}>
      <ArrowDownTray aria-hidden />
      Export CSV
    </Button>
  )
}
