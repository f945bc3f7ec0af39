import type { ExecArgs } from "@medusajs/framework/types"
import { readSetting, writeSetting } from "#features/settings"
import { setUpReducedRate } from "#features/vat"

/** For a shop set up before there was a 5% rate. A new shop has no ids yet, and gets it with the rest. */
export default async function addReducedRate({ container }: ExecArgs): Promise<void> {
  const ids = await readSetting(container, "ids")
  if (!ids) return
  const reducedRateTypeId = await setUpReducedRate(container)
  await writeSetting(container, "ids", { ...ids, reducedRateTypeId })
}
