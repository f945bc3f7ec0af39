import { useMutation } from "@tanstack/react-query"
import { type Ref, useEffect, useRef, useState } from "react"
import { useSearchParams } from "react-router-dom"
import type { ScanResult } from "#contracts/goods-in/scan-result"
import type { PackStock } from "#contracts/stock/stock-row"
import { useWedge } from "../../components/scanner/use-wedge"
import { request } from "../../lib/request"
import { useLatest } from "../../lib/use-latest"
import { IN_TURN } from "./thumb-form"

const UNSAVED = "That scan was not used. Save or cancel what is here, then scan it again."
const NO_PRODUCT = "That code holds only a date, batch or weight. Scan the product's barcode first."

/** How the form that is open answers a scan. */
export interface OpenForm {
  hasTyping: () => boolean
  /** Offered a scan of its own pack. False if that cannot be added to what it holds. */
  take: (result: ScanResult) => boolean
}

export interface PackFormProps {
  pack: PackStock
  /** What found it, unless it was chosen by hand. */
  result: ScanResult | null
  formRef: Ref<OpenForm>
  onClose: () => void
}

type View =
  | { is: "finding" }
  | { is: "unknown"; result: ScanResult }
  | { is: "open"; pack: PackStock; result: ScanResult | null }

export interface Station {
  view: View
  /** Changes with each view, so that nothing typed for one pack is left for the next. */
  turn: number
  isLooking: boolean
  fault: string | null
  formRef: Ref<OpenForm>
  scan: (text: string) => void
  open: (packId: string, result?: ScanResult) => void
  close: () => void
}

/** Which pack is in hand. A scan never saves a form, and never throws one away. */
export function useStation(): Station {
  const [params, setParams] = useSearchParams()
  const [{ view, turn }, setShown] = useState({ view: { is: "finding" } as View, turn: 0 })
  const formRef = useRef<OpenForm>(null)
  const latest = useLatest(view)
  const show = (view: View): void => setShown(({ turn }) => ({ view, turn: turn + 1 }))

  const { mutate, reset, isPending, error } = useMutation({
    ...IN_TURN,
    mutationFn: (step: () => Promise<void>) => step(),
    onError: () => navigator.vibrate?.([100, 60, 100]),
  })

  async function follow(text: string): Promise<void> {
    const result = await request("GET /admin/scans", { input: { text } })
    const { pack, scan } = result
    const [form, shown] = [formRef.current, latest.current]
    const isSame = shown.is === "open" && (!scan.code || pack?.variantId === shown.pack.variantId)
    if (isSame && form?.take(result)) return
    if (form?.hasTyping()) throw new Error(UNSAVED)
    if (!scan.code) throw new Error(NO_PRODUCT)
    show(pack ? { is: "open", pack, result } : { is: "unknown", result })
  }

  const scan = (text: string): void => mutate(() => follow(text))
  const open = (id: string, result?: ScanResult): void =>
    mutate(async () => {
      if (formRef.current?.hasTyping()) throw new Error("Save or cancel what is here first.")
      const pack = await request("GET /admin/stock/:id", { id })
      show({ is: "open", pack, result: result ?? null })
    })
  useWedge(scan)

  const asked = params.get("pack")
  const latestOpen = useLatest(open)
  useEffect(() => {
    if (asked) latestOpen.current(asked)
  }, [asked, latestOpen])

  function close(): void {
    show({ is: "finding" })
    if (error) reset()
    if (asked) setParams({}, { replace: true })
  }

  return {
    view,
    turn,
    isLooking: isPending,
    fault: error?.message ?? null,
    formRef,
    scan,
    open,
    close,
  }
}
