/** Each option's times have a field of their own, so one option's is never taken for another's. */
export function slotField(optionId: string): string {
  return `slot.${optionId}`
}
