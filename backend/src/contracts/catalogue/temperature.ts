export const TEMPERATURES = ["ambient", "chilled", "frozen"] as const
export type Temperature = (typeof TEMPERATURES)[number]

export const TEMPERATURE_NAMES: Record<Temperature, string> = {
  ambient: "Ambient",
  chilled: "Chilled",
  frozen: "Frozen",
}

export interface JudgedTemperature {
  temperature: Temperature
  /** False if the shop has worked it out. */
  isTemperatureSet: boolean
}

export function isCold({ temperature }: { temperature: Temperature }): boolean {
  return temperature !== "ambient"
}
