import type { MedusaContainer } from "@medusajs/framework/types"
import { Modules } from "@medusajs/framework/utils"

export function withLock<Result>(
  container: MedusaContainer,
  key: string | string[],
  work: () => Promise<Result>,
): Promise<Result> {
  return container.resolve(Modules.LOCKING).execute(key, work)
}

declare const passedByItsLock: unique symbol

/** A container that only the lock of that name hands out. Ask for one, and a caller must hold it. */
export type Holding<Name extends string> = MedusaContainer & {
  [passedByItsLock]: Record<Name, true>
}

type Lock<Name extends string> = <Result>(
  container: MedusaContainer,
  id: string | null,
  work: (container: Holding<Name>) => Promise<Result>,
) => Promise<Result>

/** Makes the function that takes one kind of lock. With no id there is nothing yet to guard. */
export function lockFor<Name extends string>(name: Name): Lock<Name> {
  return (container, id, work) => {
    const holder = container as Holding<Name>
    return id === null ? work(holder) : withLock(container, `${name}:${id}`, () => work(holder))
  }
}
