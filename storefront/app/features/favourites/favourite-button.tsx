import { Heart } from "lucide-react"
import type { FormEvent, ReactNode } from "react"
import { useRootData } from "~/lib/root-data"
import { HiddenFields } from "~/ui/hidden-fields"
import { FAVOURITE_PATH, favouriteMessage, saveFavourite, useIsFavourite } from "./favourite-store"

interface FavouriteButtonProps {
  product: { id: string; name: string }
  /** The product page's form of it, which has words. */
  wishlist?: boolean
}

export function FavouriteButton({
  product: { id, name },
  wishlist,
}: FavouriteButtonProps): ReactNode {
  const { account } = useRootData()
  const saved = useIsFavourite()(id)
  const wishlistName = wishlist ? name : ""
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault()
    saveFavourite(Boolean(account), id, !saved, favouriteMessage(!saved, wishlistName))
  }
  const heart = <Heart size={20} className={saved ? "fill-red text-red" : undefined} />
  return (
    <form
      method="post"
      action={FAVOURITE_PATH}
      onSubmit={onSubmit}
      className={wishlist ? undefined : "absolute top-2.5 right-2.5 z-1"}
    >
      {wishlist && <HiddenFields values={{ product: name }} />}
      {wishlist ? (
        <button name={saved ? "remove" : "add"} value={id} className="button button-outline px-5">
          {heart} {saved ? "Remove From Wishlist" : "Add To Wishlist"}
        </button>
      ) : (
        <button
          name={saved ? "remove" : "add"}
          value={id}
          aria-label={`Favorite ${name}`}
          aria-pressed={saved}
          className="icon-button size-10 text-muted"
        >
          {heart}
        </button>
      )}
    </form>
  )
}
