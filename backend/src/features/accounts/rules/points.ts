import type { Settings } from "#contracts/settings/inputs"

/** Only whole pounds earn. */
export function pointsEarned(paidForGoodsPence: number, { perPound }: Settings["points"]): number {
  return Math.floor(paidForGoodsPence / 100) * perPound
}
