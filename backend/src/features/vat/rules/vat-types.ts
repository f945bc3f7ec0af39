import type { VatClass, VatPercent, VatTypeIds } from "#contracts/vat/vat-classes"

export function vatClassOf(typeId: string | null | undefined, ids: VatTypeIds): VatClass {
  if (typeId === ids.zeroRatedTypeId) return "zero"
  return typeId === ids.reducedRateTypeId ? "reduced" : "standard"
}

export function vatTypeId(percent: VatPercent, ids: VatTypeIds): string | null {
  return { 0: ids.zeroRatedTypeId, 5: ids.reducedRateTypeId, 20: null }[percent]
}
