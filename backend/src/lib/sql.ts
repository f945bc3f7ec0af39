import type { MedusaContainer } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"

type Binding = string | number | boolean | Date | null | string[] | number[]

/** For reads that span modules or aggregate, where Query would cost many round trips. */
export async function sql<Row>(
  container: MedusaContainer,
  text: string,
  bindings: Record<string, Binding> = {},
): Promise<Row[]> {
  const connection = container.resolve(ContainerRegistrationKeys.PG_CONNECTION)
  const { rows } = await connection.raw<{ rows: Row[] }>(text, bindings)
  return rows
}
