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

/** For a read of every order, which PostgreSQL would spend longer compiling than running. */
export function sqlWithoutJit<Row>(
  container: MedusaContainer,
  text: string,
  bindings: Record<string, Binding>,
): Promise<Row[]> {
  return container.resolve(ContainerRegistrationKeys.PG_CONNECTION).transaction(async (session) => {
    await session.raw("set local jit = off")
    const { rows } = await session.raw<{ rows: Row[] }>(text, bindings)
    return rows
  })
}
