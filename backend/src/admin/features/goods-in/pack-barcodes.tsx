import { Button, Text } from "@medusajs/ui"
import { type ReactElement, useState } from "react"
import type { PackBarcode } from "#contracts/goods-in/barcode"
import { QueryState } from "../../components/query-state"
import { request } from "../../lib/request"
import { useAction } from "../../lib/use-action"
import { useReply } from "../../lib/use-reply"

function BarcodeRow({
  packId,
  code,
  units,
  isOwn,
}: PackBarcode & { packId: string }): ReactElement {
  const remove = useAction({
    run: () => request("POST /admin/pack-barcodes/:id/remove", { id: packId, input: { code } }),
    successMessage: "Barcode removed",
    refreshes: "GET /admin/pack-barcodes/:id",
    question: {
      title: `Remove ${code}?`,
      description: "It will no longer find this pack. Scan it again to give it to the right one.",
      confirmText: "Remove",
    },
  })
  return (
    <li className="flex items-center gap-x-3 py-1">
      <div className="txt-small flex-1 [overflow-wrap:anywhere]">
        <p className="font-mono">{code}</p>
        <p className="text-ui-fg-subtle">
          {units > 1 ? `A case of ${units}` : `One pack${isOwn ? ": its own barcode" : ""}`}
        </p>
      </div>
      <Button
        variant="secondary"
        className="h-11"
        aria-label={`Remove ${code}`}
        isLoading={remove.isPending}
        onClick={remove.mutate}
      >
        Remove
      </Button>
    </li>
  )
}

function BarcodeList({ packId }: { packId: string }): ReactElement {
  return (
    <QueryState query={useReply("GET /admin/pack-barcodes/:id", { id: packId })}>
      {({ barcodes }) => (
        <div className="px-4 pb-4 sm:px-6">
          <ul aria-label="Barcodes">
            {barcodes.map((barcode) => (
              <BarcodeRow key={barcode.code} packId={packId} {...barcode} />
            ))}
          </ul>
          <Text size="small" className="text-ui-fg-subtle">
            {barcodes.length === 0 && "It has none. "}To add one, scan it and choose this pack.
          </Text>
        </div>
      )}
    </QueryState>
  )
}

export function PackBarcodes({ packId }: { packId: string }): ReactElement {
  const [isOpen, setOpen] = useState(false)
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="txt-small text-ui-fg-subtle cursor-pointer px-4 py-3.5 sm:px-6">
        Wrong product? See its barcodes
      </summary>
      {isOpen && <BarcodeList packId={packId} />}
    </details>
  )
}
