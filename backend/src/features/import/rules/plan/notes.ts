import type { ImportFault } from "#contracts/import/report"
import type { ColumnNames } from "../read/imported-product"

export interface Notes {
  errors: ImportFault[]
  warnings: ImportFault[]
}

export function faultAt(
  { row, columns }: { row: number; columns: ColumnNames },
  field: keyof ColumnNames,
  message: string,
): ImportFault {
  return { row, column: columns[field] ?? null, message }
}
