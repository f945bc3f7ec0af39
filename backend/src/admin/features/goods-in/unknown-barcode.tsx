import { Button, Heading, Text } from "@medusajs/ui"
import { type ReactElement, useEffect, useState } from "react"
import { useForm } from "react-hook-form"
import { isShopLabel } from "#contracts/goods-in/barcode"
import type { ScanResult } from "#contracts/goods-in/scan-result"
import type { StockRow } from "#contracts/stock/stock-row"
import { TextField } from "../../components/field"
import { BIG_BUTTON } from "../../components/thumb-sizes"
import { request } from "../../lib/request"
import { readWholeNumber } from "../../lib/whole-number"
import { PackHeading } from "./pack-heading"
import { PackList } from "./pack-list"
import { PackSearch } from "./pack-search"
import { ThumbForm } from "./thumb-form"

interface UnknownBarcodeProps {
  result: ScanResult
  /** The scan goes on as if it had found this pack. */
  onKnown: (packId: string, units: number) => void
  onClose: () => void
}

function GiveForm({
  result: { scan },
  pack,
  onKnown,
  onClose,
}: UnknownBarcodeProps & { pack: StockRow }): ReactElement {
  const { code, count, namesContents } = scan
  const isCase = code.length === 14 || (count !== null && !namesContents)
  const likelyUnits = namesContents ? "" : String(count ?? "")
  const form = useForm({ defaultValues: { units: isCase ? likelyUnits : "1" } })
  useEffect(() => form.setFocus("units", { shouldSelect: true }), [form])

  async function save(values: { units: string }): Promise<void> {
    const units = readWholeNumber(values.units)
    await request("POST /admin/pack-barcodes/:id", { id: pack.variantId, input: { code, units } })
    onKnown(pack.variantId, units)
  }
  return (
    <ThumbForm form={form} save={save} saveLabel="Save barcode" onCancel={onClose}>
      <TextField
        control={form.control}
        name="units"
        label="How many packs does it stand for?"
        hint="1 if it is on a single pack, or the number in its case."
        inputMode="numeric"
      />
      <Button
        type="button"
        variant="secondary"
        className={BIG_BUTTON}
        onClick={() => onKnown(pack.variantId, 1)}
      >
        Go on without saving it
      </Button>
    </ThumbForm>
  )
}

export function UnknownBarcode(props: UnknownBarcodeProps): ReactElement {
  const { scan, likelyPack } = props.result
  const [pack, setPack] = useState<StockRow | null>(null)
  return (
    <>
      <div role="status" className="px-6 py-3 [overflow-wrap:anywhere]">
        <Heading level="h2">New barcode: {scan.code}</Heading>
        <Text size="small" className="text-ui-fg-subtle">
          {isShopLabel(scan.code)
            ? "This is a shop's own label. It usually holds a price, so save it only if every pack has the same one."
            : "No pack has it yet. Say which it is, and it will be known next time."}
        </Text>
      </div>
      {pack ? (
        <>
          <PackHeading pack={pack} />
          <GiveForm {...props} pack={pack} onClose={() => setPack(null)} />
        </>
      ) : (
        <>
          {likelyPack && (
            <PackList
              label="Suggested"
              packs={[likelyPack]}
              remark={() => "By its number, it is probably a case of these"}
              onChoose={setPack}
            />
          )}
          <PackSearch label="Which product is it?" takesFocus={!likelyPack} onChoose={setPack} />
          <div className="px-6 py-3">
            <Button variant="secondary" className={BIG_BUTTON} onClick={props.onClose}>
              Cancel
            </Button>
          </div>
        </>
      )}
    </>
  )
}
