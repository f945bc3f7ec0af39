export const CHANNEL_ISLANDS_AREA = { name: "Jersey and Guernsey", districts: "GY, JE" }

/** A run of postcode districts with the same letters. A whole area, such as BT, runs from 0 to 99. */
interface DistrictRun {
  letters: string
  from: number
  to: number
  /** The last letter of a central London district, such as the A of SW1A. */
  suffix: string
}

const RUN = /^([A-Z]{1,2})(?:(\d{1,2})(?:([A-Z])|-([A-Z]{1,2})?(\d{1,2}))?)?$/

function readRun(text: string): DistrictRun | null {
  const [, letters, from, suffix = "", endLetters = letters, to = from] = RUN.exec(text) ?? []
  if (!letters || endLetters !== letters) return null
  const run = { letters, suffix, from: Number(from ?? 0), to: Number(to ?? 99) }
  return run.from <= run.to ? run : null
}

/** Reads a list such as "BT, PA20-49, PH 17 – PH26; KW15". `faults` are the entries that are not districts. */
export function readDistricts(list: string): { runs: DistrictRun[]; faults: string[] } {
  const entries = list
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\s+/g, " ")
    .replace(/ ?(?:[-–—]|\bTO\b) ?/g, "-")
    .replace(/\b([A-Z]{1,2}) (?=\d)/g, "$1")
    .split(/[ ,;]+/)
    .filter(Boolean)
  return {
    runs: entries.flatMap((entry) => readRun(entry) ?? []),
    faults: entries.filter((entry) => !readRun(entry)),
  }
}

/** `postcode` is normalised. Districts are compared as numbers, so PA2 is not PA20. */
export function isInDistricts(postcode: string, list: string): boolean {
  const district = readRun(postcode.split(" ")[0] ?? "")
  if (!district) return false
  return readDistricts(list).runs.some(
    ({ letters, from, to, suffix }) =>
      letters === district.letters &&
      from <= district.from &&
      district.from <= to &&
      (!suffix || suffix === district.suffix),
  )
}
