import type { CartSummary } from "#contracts/cart/cart"
import type { LineChange } from "#contracts/cart/inputs"
import { quantityAfter } from "#contracts/cart/quantities"
import { useRootData } from "~/lib/root-data"
import { createStore } from "~/lib/store"
import { dismissToast, showToast, toastStore } from "~/lib/toasts"
import { mergeChange, withExpected } from "./expected-cart"
import { addedMessage, removedMessage } from "./line-form"

export const LINES_PATH = "/cart/lines"

export interface LinesReply {
  /** Missing when the whole request was refused. */
  saved?: { cart: CartSummary; readAt: number }
  refusals: string[]
}

interface CartState {
  saved?: LinesReply["saved"]
  /** What the shopper has pressed for and the server has not yet confirmed, by pack. */
  expected: Map<string, number>
}

const store = createStore<CartState>({ expected: new Map() })
let queue: LineChange[] = []
/** The names of the packs whose coming or going is still to be told. */
const untold = new Map<string, string>()
let sending: Promise<void> | null = null

async function send(changes: LineChange[]): Promise<LinesReply> {
  try {
    const reply = await fetch(LINES_PATH, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ changes }),
      keepalive: true,
    })
    const body = (await reply.json()) as LinesReply | { message: string }
    return "message" in body ? { refusals: [body.message] } : body
  } catch {
    return { refusals: ["We could not reach the shop, so your cart was not changed."] }
  }
}

function sendRest(): void {
  if (queue.length > 0) void send(queue.splice(0))
}

/** Says what the saved cart shows, in place of any older word about that product. */
function announce(name: string, inCart: boolean): void {
  const [added, removed] = [addedMessage(name), removedMessage(name)]
  const outdated = toastStore.get().find(({ message }) => message === (inCart ? removed : added))
  if (outdated) dismissToast(outdated)
  showToast("success", inCart ? added : removed)
}

/** One request at a time. Presses made meanwhile go together in the next. */
async function drain(): Promise<void> {
  addEventListener("pagehide", sendRest)
  while (queue.length > 0) {
    const { saved, refusals } = await send(queue.splice(0))
    const before = store.get()
    const waiting = [...before.expected].filter(([id]) => queue.some(({ packId }) => packId === id))
    store.set({ saved: saved ?? before.saved, expected: new Map(waiting) })
    for (const refusal of refusals) showToast("error", refusal)
    for (const [packId, name] of untold) {
      if (queue.some((change) => change.packId === packId)) continue
      untold.delete(packId)
      if (saved && refusals.length === 0) announce(name, packId in saved.cart.quantities)
    }
  }
  removeEventListener("pagehide", sendRest)
  sending = null
}

interface Press {
  change: LineChange
  /** The quantity that the shopper was looking at. */
  shown: number
  limit: number
  name: string
  /** Whether every add is announced, rather than only the first. */
  announces?: boolean
}

export function pressForChange({ change, shown, limit, name, announces }: Press): void {
  const state = store.get()
  const from = state.expected.get(change.packId) ?? shown
  const quantity = Math.min(quantityAfter(from, change), limit)
  store.set({ ...state, expected: new Map(state.expected).set(change.packId, quantity) })
  queue = mergeChange(queue, change)
  if (announces || (from === 0) !== (quantity === 0)) untold.set(change.packId, name)
  sending ??= drain()
}

export async function cartChangesSettled(): Promise<void> {
  await sending
}

/** The cart as the shopper should see it now, presses still on their way included. */
export function useCart(): CartSummary {
  const root = useRootData()
  const { saved, expected } = store.useValue()
  return withExpected(saved && saved.readAt > root.readAt ? saved.cart : root.cart, expected)
}

/** `behind` says that the page's totals are from before the last change, and should be loaded again. */
export function useCartProgress(): { saving: boolean; behind: number } {
  const { readAt } = useRootData()
  const { saved, expected } = store.useValue()
  return { saving: expected.size > 0, behind: saved && saved.readAt > readAt ? saved.readAt : 0 }
}

export function useQuantityInCart(packId: string): number {
  return useCart().quantities[packId] ?? 0
}
