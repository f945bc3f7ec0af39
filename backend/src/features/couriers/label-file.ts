import type { MedusaContainer } from "@medusajs/framework/types"
import type { LabelFileInput } from "#contracts/couriers/routes"
import { withLock } from "#platform/locks"
import { notFound, Refusal } from "#platform/refusal"
import { noteFiled } from "./consignments"
import { leavingDay, type PlannedOrder, readPlans } from "./read-plans"
import { type Label, labelsOf } from "./rules/label-columns"

const FILED = "It is in an earlier file, so it may have a label already."

/** All of the orders or none, so that nobody thinks that a missing one has a label. `fields` has each at fault, by its id. */
export function fileLabels(
  container: MedusaContainer,
  input: LabelFileInput,
  key: string | undefined,
): Promise<Label[]> {
  const [ids, again] = [[...new Set(input.orderIds)], new Set(input.again)]

  function faultOf({ row, filedKey }: PlannedOrder): [string, string][] {
    const isSurprise = row.filedAt && !again.has(row.id) && filedKey !== key
    const fault = row.obstacles[0] ?? (isSurprise && FILED)
    return fault ? [[row.id, `Order ${row.number}: ${fault}`]] : []
  }

  return withLock(container, "label-file", async () => {
    const plans = await readPlans(container, ids, input)
    if (plans.length < ids.length) throw notFound("One of these orders was not found")
    const faults = plans.flatMap(faultOf)
    const more = faults.length > 1 ? ` ${faults.length - 1} more cannot go either.` : ""
    if (faults[0])
      throw new Refusal({
        code: "changed",
        message: `No file was made. ${faults[0][1]}${more}`,
        fields: Object.fromEntries(faults),
      })
    await noteFiled(
      container,
      plans.map(({ order }) => order),
      key ?? null,
    )
    return labelsOf(plans, leavingDay(input))
  })
}
