import type { PackStock } from "../stock/stock-row"
import type { Scan } from "./scan"

export interface ScanResult {
  scan: Scan
  /** Null if no pack has the code. */
  pack: PackStock | null
  /** How many of that pack the code stands for. */
  units: number
  /** For an unknown case, the pack that its number suggests is inside. */
  likelyPack: PackStock | null
}
