import type { Tick } from "#contracts/picking/routes"
import {
  type GoneTote,
  type LinePick,
  MAX_TICKS,
  type PickLine,
  type Tote,
  type Walk,
} from "#contracts/picking/walk"
import { isSamePick, isTouched, type Picked } from "./picks"

const UNDO_STEPS = 100
const RESTARTED = "Its ticks have been forgotten. Empty it, and scan its goods in again."

/** A line as this phone has it, until the shop has that too. */
interface Unsent extends Picked {
  /**
   * The shop's version that it was made from. It is always sent as the very next version, so the
   * shop refuses it if another phone has ticked the line since.
   */
  base: number
  /** Earlier picks that were sent with no answer, and that the shop may therefore hold. */
  unanswered: LinePick[]
}

export interface Step {
  lineId: string
  before: Picked
  after: LinePick
}

/** What has happened elsewhere, kept until the picker has seen it. */
export type News =
  | ({ is: "gone"; tote: Tote; unsentIds: string[] } & Omit<GoneTote, "id">)
  | { is: "note"; title: string; messages: string[] }
  | { is: "removed"; tote: number; lines: PickLine[] }
  | { is: "clash"; tote: number; theirs: PickLine; mine: Picked }

/** All that a phone keeps of one picker's walk. */
export interface Kept {
  /** As the shop last gave them. */
  totes: Tote[]
  /** By line id. */
  unsent: Record<string, Unsent>
  steps: Step[]
  news: News[]
}

export const NOTHING_KEPT: Kept = { totes: [], unsent: {}, steps: [], news: [] }

/** The totes as the picker has left them. */
export function totesOf({ totes, unsent }: Kept): Tote[] {
  return totes.map((tote) => ({
    ...tote,
    lines: tote.lines.map((line) => {
      const mine = unsent[line.id]
      return mine ? { ...line, pick: mine.pick, substitute: mine.substitute, fault: null } : line
    }),
  }))
}

function lineOf(kept: Kept, lineId: string): PickLine | undefined {
  return totesOf(kept)
    .flatMap(({ lines }) => lines)
    .find(({ id }) => id === lineId)
}

function withPick(kept: Kept, line: PickLine, { pick, substitute }: Picked): Kept {
  const { base = line.version, unanswered = [] } = kept.unsent[line.id] ?? {}
  return { ...kept, unsent: { ...kept.unsent, [line.id]: { pick, substitute, base, unanswered } } }
}

export function tick(kept: Kept, lineId: string, picked: Picked): Kept {
  const line = lineOf(kept, lineId)
  if (!line || isSamePick(line.pick, picked.pick)) return kept
  const step = {
    lineId,
    before: { pick: line.pick, substitute: line.substitute },
    after: picked.pick,
  }
  return { ...withPick(kept, line, picked), steps: [...kept.steps, step].slice(-UNDO_STEPS) }
}

export function undo(kept: Kept): Kept {
  const step = kept.steps.at(-1)
  const line = step && lineOf(kept, step.lineId)
  return line ? { ...withPick(kept, line, step.before), steps: kept.steps.slice(0, -1) } : kept
}

export function ticksToSend({ totes, unsent }: Kept): Tick[] {
  const ticks = totes.flatMap(({ round, lines }) =>
    lines.flatMap(({ id, orderId }) => {
      const mine = unsent[id]
      return mine ? [{ orderId, lineId: id, round, version: mine.base + 1, pick: mine.pick }] : []
    }),
  )
  return ticks.slice(0, MAX_TICKS)
}

/** Stored before they are sent, so that after a lost answer the phone still knows its own tick. */
export function sending(kept: Kept, ticks: Tick[]): Kept {
  const unsent = { ...kept.unsent }
  for (const { lineId, pick } of ticks) {
    const mine = unsent[lineId]
    if (mine && !mine.unanswered.some((each) => isSamePick(each, pick)))
      unsent[lineId] = { ...mine, unanswered: [...mine.unanswered, pick] }
  }
  return { ...kept, unsent }
}

/** The shop has kept these. A line that was ticked again meanwhile is still to be sent. */
export function accepted(kept: Kept, ticks: Tick[]): Kept {
  const totes = kept.totes.map((tote) => ({
    ...tote,
    lines: tote.lines.map((line) => {
      const sent = ticks.find(({ lineId, round }) => lineId === line.id && round === tote.round)
      if (!sent || sent.version <= line.version) return line
      const substitute =
        sent.pick.substitute && (kept.unsent[line.id]?.substitute ?? line.substitute)
      return { ...line, pick: sent.pick, version: sent.version, substitute, fault: null }
    }),
  }))
  return receive(kept, { totes, gone: [] }, [])
}

/** Forgets what is kept for lines that are no longer in any tote. */
function tidied(kept: Kept): Kept {
  const ids = new Set(kept.totes.flatMap(({ lines }) => lines.map(({ id }) => id)))
  return {
    ...kept,
    unsent: Object.fromEntries(Object.entries(kept.unsent).filter(([id]) => ids.has(id))),
    steps: kept.steps.filter(({ lineId }) => ids.has(lineId)),
  }
}

/** For a tote that this phone has itself finished or put back. */
export function without(kept: Kept, toteId: string): Kept {
  return tidied({ ...kept, totes: kept.totes.filter(({ id }) => id !== toteId) })
}

/** Takes in the shop's walk, which was asked for by a phone that `had` those totes. */
export function receive(kept: Kept, walk: Pick<Walk, "totes" | "gone">, had: string[]): Kept {
  const [unsent, news] = [{ ...kept.unsent }, [...kept.news]]
  const changedElsewhere = new Set<string>()

  function mergeLine(tote: Tote, before: PickLine | undefined, line: PickLine): PickLine {
    // The reply set out before a tick that has since been answered.
    if (before && before.version > line.version) {
      const { pick, substitute, version, fault } = before
      return { ...line, pick, substitute, version, fault }
    }
    const mine = unsent[line.id]
    if (line.version === (mine?.base ?? before?.version)) return line
    const isMine = mine?.unanswered.some((pick) => isSamePick(pick, line.pick))
    if (mine && isSamePick(mine.pick, line.pick)) delete unsent[line.id]
    else if (mine && isMine && line.version === mine.base + 1)
      unsent[line.id] = { ...mine, base: line.version, unanswered: [] }
    else {
      changedElsewhere.add(line.id)
      if (mine)
        news.push({
          is: "clash",
          tote: tote.tote,
          theirs: line,
          mine: { pick: mine.pick, substitute: mine.substitute },
        })
      delete unsent[line.id]
    }
    return line
  }

  const shown = totesOf(kept)
  const totes = walk.totes.map((tote): Tote => {
    const [before, seen] = [kept.totes, shown].map((all) => all.find(({ id }) => id === tote.id))
    if (!before || !seen) return tote
    if (before.round !== tote.round) {
      const isLost = ({ id, pick }: PickLine): boolean =>
        !tote.lines.some((line) => line.id === id && isSamePick(line.pick, pick))
      if (seen.lines.filter(isTouched).some(isLost))
        news.push({
          is: "note",
          title: `Tote ${tote.tote} has been started afresh`,
          messages: [RESTARTED],
        })
      for (const { id } of before.lines) {
        changedElsewhere.add(id)
        delete unsent[id]
      }
      return tote
    }
    const removed = seen.lines.filter(
      (line) => isTouched(line) && !tote.lines.some(({ id }) => id === line.id),
    )
    const lines = tote.lines.map((line) =>
      mergeLine(
        tote,
        before.lines.find(({ id }) => id === line.id),
        line,
      ),
    )
    // What is over is put back whole, so its lines are kept to say what that is.
    if (tote.stop?.kind === "over") lines.push(...removed)
    else if (removed.length > 0) news.push({ is: "removed", tote: tote.tote, lines: removed })
    return { ...tote, lines }
  })

  for (const [place, tote] of kept.totes.entries()) {
    if (totes.some(({ id }) => id === tote.id)) continue
    // Taken since the shop was asked.
    if (!had.includes(tote.id)) totes.push(tote)
    else
      news.push({
        is: "gone",
        tote: shown[place] ?? tote,
        ...(walk.gone.find(({ id }) => id === tote.id) ?? { message: "", fate: "dropped" }),
        unsentIds: tote.lines.map(({ id }) => id).filter((id) => id in unsent),
      })
  }
  const steps = kept.steps.filter(({ lineId }) => !changedElsewhere.has(lineId))
  return tidied({ totes: totes.sort((a, b) => a.tote - b.tote), unsent, steps, news })
}
