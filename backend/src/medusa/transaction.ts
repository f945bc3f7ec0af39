import { asValue } from "@medusajs/framework/awilix"
import type { Context, MedusaContainer, ModuleImplementations } from "@medusajs/framework/types"
import { ContainerRegistrationKeys } from "@medusajs/framework/utils"
import { keepGoing } from "#platform/keep-going"

interface Repository {
  transaction: <Result>(
    work: (manager: unknown) => Promise<Result>,
    options: { transaction: unknown; enableNestedTransactions: true },
  ) => Promise<Result>
}

/** One PostgreSQL transaction, which several of Medusa's modules and our own SQL all take part in. */
export interface Transaction {
  /** Give this to `sql`. */
  container: MedusaContainer
  /** Calls a module's service. Pass `context` on as the method's last argument. */
  call: <Name extends keyof ModuleImplementations, Result>(
    name: Name,
    work: (service: ModuleImplementations[Name], context: Context) => Promise<Result>,
  ) => Promise<Result>
  /** Emits the event that Medusa's own workflow would have, once everything is stored. */
  emit: (name: string, data: object) => void
}

/**
 * A Medusa workflow undoes a failure from memory, so a crash leaves half of it. The modules share one
 * database, so their services can be given one transaction, which a crash undoes whole.
 */
export async function inTransaction<Result>(
  outer: MedusaContainer,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result> {
  const events: { name: string; data: object }[] = []
  const result = await outer
    .resolve(ContainerRegistrationKeys.PG_CONNECTION)
    .transaction((session) => {
      const container = outer.createScope() as MedusaContainer
      container.register(ContainerRegistrationKeys.PG_CONNECTION, asValue(session))
      return work({
        container,
        emit: (name, data) => events.push({ name, data }),
        call(name, use) {
          const service = outer.resolve(name)
          return (
            service as unknown as { baseRepository_: Repository }
          ).baseRepository_.transaction(
            (transactionManager) =>
              use(service, { transactionManager, manager: transactionManager }),
            { transaction: session, enableNestedTransactions: true },
          )
        },
      })
    })
  await keepGoing(outer, "announce a change", outer.resolve("event_bus").emit(events))
  return result
}
