import { type Settings, settingSchemas } from "#contracts/settings/inputs"
import { readPounds } from "../../lib/pounds"

export type DeliverySettings = Pick<Settings, "areas" | "closedDays">

export interface FormValues {
  areas: { name: string; districts: string; excluded: boolean; surcharge: string }[]
  closedDays: { day: string }[]
}

export function toFormValues({ areas, closedDays }: DeliverySettings): FormValues {
  return {
    areas: areas.map(({ surchargePence, ...area }) => ({
      ...area,
      surcharge: area.excluded ? "" : (surchargePence / 100).toFixed(2),
    })),
    closedDays: closedDays.map((day) => ({ day })),
  }
}

export function toSettings({ areas, closedDays }: FormValues): DeliverySettings {
  return {
    areas: areas.map(({ surcharge, ...area }) => ({
      ...area,
      surchargePence: area.excluded ? 0 : readPounds(surcharge),
    })),
    closedDays: closedDays.map(({ day }) => day),
  }
}

/** Checks both settings before either is saved. `fields` are named as the form names them. */
export function readFormValues(
  values: FormValues,
): { settings: DeliverySettings } | { fields: Record<string, string> } {
  const typed = toSettings(values)
  const areas = settingSchemas.areas.safeParse(typed.areas)
  const days = settingSchemas.closedDays.safeParse(typed.closedDays)
  if (areas.success && days.success) {
    return { settings: { areas: areas.data, closedDays: [...new Set(days.data)].sort() } }
  }
  const fields: Record<string, string> = {}
  for (const { path, message } of areas.error?.issues ?? []) {
    fields[["areas", ...path].join(".").replace(/Pence$/, "")] ??= message
  }
  for (const { path, message } of days.error?.issues ?? []) {
    fields[path.length ? `closedDays.${String(path[0])}.day` : "closedDays"] ??= message
  }
  return { fields }
}
