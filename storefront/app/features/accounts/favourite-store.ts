import { UNREACHABLE } from "~/lib/failed-request"
import { useRootData } from "~/lib/root-data"
import { createStore } from "~/lib/store"
import { showToast } from "~/lib/toasts"

export const FAVOURITE_PATH = "/favorites/change"
const LOGIN_FIRST = "Please login to save favorites"

type Unsaved = Partial<Record<"refusal" | "message", string>>

/** Presses made on this page, which the page's own data does not know of yet. */
const pressed = createStore(new Map<string, boolean>())
let sending = Promise.resolve()

export function favouriteMessage(added: boolean, wishlistName: string | undefined): string {
  if (wishlistName) return `${wishlistName} ${added ? "added to" : "removed from"} wishlist`
  return added ? "Added to favorites" : "Removed from favorites"
}

export function saveFavourite(
  signedIn: boolean,
  productId: string,
  wanted: boolean,
  message: string,
): void {
  if (!signedIn) return showToast("info", LOGIN_FIRST)
  const show = (saved: boolean): void => pressed.set(new Map(pressed.get()).set(productId, saved))
  show(wanted)
  // In turn, so that the last press is the one that stands.
  sending = sending.then(async () => {
    const body = new URLSearchParams({ [wanted ? "add" : "remove"]: productId })
    // The rate limit answers with a `message`.
    const { message: limited, refusal = limited } = await fetch(FAVOURITE_PATH, {
      method: "POST",
      body,
      keepalive: true,
    })
      .then((reply) => reply.json() as Promise<Unsaved>)
      .catch((): Unsaved => ({ refusal: UNREACHABLE }))
    if (refusal) show(!wanted)
    showToast(refusal ? "error" : "success", refusal ?? message)
  })
}

export async function favouritesSettled(): Promise<void> {
  await sending
}

export function forgetPresses(): void {
  pressed.set(new Map())
}

export function useIsFavourite(): (productId: string) => boolean {
  const { account } = useRootData()
  const presses = pressed.useValue()
  return (id) => Boolean(account && (presses.get(id) ?? account.favouriteIds.includes(id)))
}

export interface Favourite {
  saved: boolean
  signedIn: boolean
}

export function useFavourite(productId: string): Favourite {
  return { saved: useIsFavourite()(productId), signedIn: Boolean(useRootData().account) }
}
