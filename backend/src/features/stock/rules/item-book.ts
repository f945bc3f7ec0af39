import { randomUUID } from "node:crypto"
import { roundHalfUp, sum } from "#contracts/common/pence"
import type { Claim } from "#contracts/stock/claim"
import { type BatchMark, LOOSE } from "#contracts/stock/date-mark"
import type { MovementReason } from "#contracts/stock/movement"
import { type ItemRecall, namesMark } from "#contracts/stock/recalled"
import { type Batch, type Calendar, hasMark, soonestFirst, standingOf } from "./batch"
import { type Plan, planStock } from "./plan"

/** Why stock moves, and on whose word. */
export interface Cause {
  reason: MovementReason
  authorId: string | null
  note?: string
  key?: string
  at?: string
  packId?: string
  orderId?: string
  lineId?: string
  parcelId?: string
  supplier?: string
  costPence?: number | null
  takingsPence?: number | null
  vatRate?: number
  /** Of a till's weighed goods: the occasion's total so far, and what whole steps leave over. */
  weight?: { grams: number; carriedGrams: number }
}

export interface Movement extends Cause {
  batchId: string
  quantity: number
}

export interface StoredItem {
  itemId: string
  /** The oldest first. Those that are empty are here only if asked for. */
  batches: Batch[]
  claims: Claim[]
  /** The locations that the shop sells from. */
  supplying: string[]
  /** Of the pack that is just this item, for a batch that has no cost of its own. */
  costPence: number | null
  /** Open, or closed lately. Lot codes come round again after a year. */
  recalls: ItemRecall[]
}

/** One item's stock in memory. What is done to it counts at once, and is stored by `saveBooks`. */
export class ItemBook {
  readonly itemId: string
  readonly batches: Batch[]
  readonly movements: Movement[] = []
  claims: Claim[]
  /** Why it should be counted. Null once it has been, and undefined to leave that as it is. */
  countCause: string | null | undefined

  constructor(
    readonly stored: StoredItem,
    readonly calendar: Calendar,
    /** The shop's own location, which is meant wherever no other is named. */
    readonly home: string,
  ) {
    this.itemId = stored.itemId
    this.batches = structuredClone(stored.batches)
    this.claims = structuredClone(stored.claims)
  }

  at(locationId = this.home): Batch[] {
    return soonestFirst(this.batches.filter((batch) => batch.locationId === locationId))
  }

  /** At the shop, whatever its standing. */
  get onShelf(): number {
    return sum(this.at().map(({ quantity }) => quantity))
  }

  batch(id: string): Batch | undefined {
    return this.batches.find((batch) => batch.id === id)
  }

  recallOf(mark: BatchMark, exceptId?: string): string | null {
    const naming = this.stored.recalls.filter((recall) => namesMark(recall, mark))
    return naming.find(({ id }) => id !== exceptId)?.id ?? null
  }

  get isUnderRecall(): boolean {
    return this.stored.recalls.some(({ isOpen }) => isOpen)
  }

  /** During a recall, where units go that nobody can vouch for. */
  get suspectBatch(): Batch | undefined {
    const open = this.stored.recalls.find(({ isOpen }) => isOpen)
    return open && this.batchMarked(LOOSE, this.home, open.id)
  }

  /** Made if need be. Stock that a recall only suspects stays apart from what arrives after it. */
  batchMarked(mark: BatchMark, locationId = this.home, recallId = this.recallOf(mark)): Batch {
    const found = this.batches.find(
      (batch) =>
        batch.locationId === locationId && hasMark(batch, mark) && !batch.recallId === !recallId,
    )
    if (found) return found
    const made: Batch = {
      ...{ id: `batch_${randomUUID().replaceAll("-", "")}`, itemId: this.itemId, locationId },
      ...{ code: mark.code, date: mark.date, quantity: 0, supplier: "", costPence: null },
      ...{ reducedPence: null, sellsPastDate: false, recallId },
    }
    this.batches.push(made)
    return made
  }

  move(batch: Batch, quantity: number, cause: Cause): void {
    batch.quantity += quantity
    const costPence = cause.costPence ?? batch.costPence ?? this.stored.costPence
    this.movements.push({ ...cause, costPence, batchId: batch.id, quantity })
  }

  /** A batch's cost is the average of what is in it. */
  receive(mark: BatchMark, quantity: number, cause: Omit<Cause, "reason">): void {
    const batch = this.batchMarked(mark)
    const [held, heldAt] = [Math.max(0, batch.quantity), batch.costPence ?? this.stored.costPence]
    const paid = cause.costPence ?? this.stored.costPence
    if (typeof cause.costPence === "number" || (paid !== null && batch.costPence !== null))
      batch.costPence = roundHalfUp(
        (held * (heldAt ?? paid ?? 0) + quantity * (paid ?? 0)) / (held + quantity),
      )
    batch.supplier = cause.supplier || batch.supplier
    this.move(batch, quantity, { ...cause, costPence: paid, reason: "received" })
  }

  /** Takes from each of `from` in turn. Whatever they lack overdraws the loose stock. */
  takeOut(from: Batch[], units: number, cause: Cause, locationId = this.home): void {
    let wanted = units
    for (const batch of from) {
      const taken = Math.min(wanted, batch.quantity)
      if (taken <= 0) continue
      this.move(batch, -taken, cause)
      wanted -= taken
    }
    if (wanted > 0) this.move(this.batchMarked(LOOSE, locationId), -wanted, cause)
  }

  /** What may lawfully go out, in the order that it does. */
  fit(locationId = this.home): Batch[] {
    return this.at(locationId).filter((batch) =>
      ["onSale", "shortDated"].includes(standingOf(batch, this.calendar)),
    )
  }

  /** Those at the locations that the shop sells from. */
  get supplied(): Batch[] {
    return this.batches.filter(({ locationId }) => this.stored.supplying.includes(locationId))
  }

  /** Gives every claim its batches as the stock now stands. */
  plan(): Plan {
    const plan = planStock(this.supplied, this.claims, this.calendar)
    this.claims = plan.claims
    return plan
  }
}
