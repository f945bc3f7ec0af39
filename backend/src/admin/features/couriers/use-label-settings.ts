import { useState } from "react"
import { type LabelFormat, USUAL_PACKAGING } from "#contracts/couriers/labels"

const KEY = "label-settings"

/** As typed. */
export interface LabelSettings {
  format: LabelFormat
  /** Empty for today, which a page left open overnight then follows. */
  day: string
  boxGrams: string
  coldGrams: string
}

const USUAL: LabelSettings = {
  format: "clickAndDrop",
  day: "",
  boxGrams: String(USUAL_PACKAGING.boxGrams),
  coldGrams: String(USUAL_PACKAGING.coldGrams),
}

/** This browser remembers all but the day. */
export function useLabelSettings(): [LabelSettings, (change: Partial<LabelSettings>) => void] {
  const [settings, setSettings] = useState<LabelSettings>(() => ({
    ...USUAL,
    ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<LabelSettings>),
  }))
  function change(changed: Partial<LabelSettings>): void {
    setSettings({ ...settings, ...changed })
    localStorage.setItem(KEY, JSON.stringify({ ...settings, ...changed, day: "" }))
  }
  return [settings, change]
}
