import type { MedusaContainer } from "@medusajs/framework/types"
import { inShelfOrder } from "#contracts/picking/rules"
import { MAX_TOTES, type Tote, type Walk } from "#contracts/picking/walk"
import { fateOf, readGroupsOf } from "./read-groups"
import { readToteLines } from "./read-lines"
import { labelOf, pickingOf, roundOf, stopOf, versionOf } from "./rules/totes"

export async function readWalk(
  container: MedusaContainer,
  pickerId: string,
  had: string[] = [],
): Promise<Walk> {
  const groups = await readGroupsOf(container, pickerId)
  const lines = await readToteLines(container, groups)
  const totes = groups
    .map((group, index): Tote => ({
      ...labelOf(group),
      ...{ round: roundOf(group), version: versionOf(group), stop: stopOf(group) },
      tote: pickingOf(group)?.tote ?? 0,
      lines: inShelfOrder((lines[index] ?? []).map(({ shown }) => shown)),
    }))
    .sort((a, b) => a.tote - b.tote)
  const lost = had.filter((id) => id && !totes.some((tote) => tote.id === id)).slice(0, MAX_TOTES)
  const gone = await Promise.all(lost.map((id) => fateOf(container, id, pickerId)))
  return { pickerId, totes, gone }
}
