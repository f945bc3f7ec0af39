import { useLayoutEffect } from "react"
import type { Scan } from "#contracts/goods-in/scan"
import type { Picker } from "./use-picker"

/** Offers each scan to the sheet that is open. One that it does not take is held until it closes. */
export function useSheetScan({ sheetScanRef }: Picker, take: (scan: Scan) => boolean): void {
  useLayoutEffect(() => {
    sheetScanRef.current = take
    return () => {
      sheetScanRef.current = null
    }
  })
}
