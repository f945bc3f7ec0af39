import { DocumentText } from "@medusajs/icons"
import { Button } from "@medusajs/ui"
import type { ReactElement } from "react"
import { fileAddress } from "../../../lib/request"

export function SlipLink({ id, orders }: { id: string; orders: string }): ReactElement {
  return (
    <Button asChild variant="secondary" className="h-12 shrink-0">
      <a
        href={fileAddress("GET /admin/picking/:id/slip", { id })}
        target="_blank"
        rel="noreferrer"
        aria-label={`Packing slip for ${orders}`}
      >
        <DocumentText aria-hidden />
        Packing slip
      </a>
    </Button>
  )
}
