import { Button, Text } from "@medusajs/ui"
import { useQueryClient } from "@tanstack/react-query"
import type { ReactElement } from "react"
import type { PackBarcode } from "#contracts/goods-in/barcode"
import { Panel } from "../../components/page"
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
  const queryClient = useQueryClient()
  const remove = useAction({
    run: () => request("POST /admin/pack-barcodes/:id/remove", { id: packId, input: { code } }),
    successMessage: "Barcode removed",
    refreshes: "GET /admin/pack-barcodes/:id",
    // The pack's heading shows its own barcode.
    onDone: () => void queryClient.invalidateQueries({ queryKey: ["GET /admin/stock/:id"] }),
    question: {
      title: `Remove ${code}?`,
      description: "It will no longer find this pack. Scan it again to give it to the right one.",
      confirmText: "Remove",
    },
  })
  return (
    <li className="flex items-center gap-x-3 px-6 py-3">
      <div className="txt-small flex-1 [overflow-wrap:anywhere]">
        <p className="font-mono">{code}</p>
        <p className="text-ui-fg-subtle">
          {units > 1 ? `A case of ${units}` : `One pack${isOwn ? ": its own barcode" : ""}`}
        </p>
      </div>
      <Button
        variant="secondary"
        size="small"
        aria-label={`Remove ${code}`}
        isLoading={remove.isPending}
        onClick={remove.mutate}
      >
        Remove
      </Button>
    </li>
  )
}

export function PackBarcodes({ packId }: { packId: string }): ReactElement {
  return (
    <Panel
      title="Barcodes"
      description="To add one, scan or type it in Goods in and choose this pack."
    >
      <QueryState query={useReply("GET /admin/pack-barcodes/:id", { id: packId })}>
        {({ barcodes }) =>
          barcodes.length === 0 ? (
            <Text size="small" className="text-ui-fg-subtle px-6 py-4">
              It has none yet.
            </Text>
          ) : (
            <ul aria-label="Barcodes" className="divide-y">
              {barcodes.map((barcode) => (
                <BarcodeRow key={barcode.code} packId={packId} {...barcode} />
              ))}
            </ul>
          )
        }
      </QueryState>
    </Panel>
  )
}
