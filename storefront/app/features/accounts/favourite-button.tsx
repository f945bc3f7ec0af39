import { Heart } from "lucide-react"
import type { FormEvent, ReactNode } from "react"
import { HiddenFields } from "~/ui/hidden-fields"
import { type Favourite, FAVOURITE_PATH, favouriteMessage, saveFavourite } from "./favourite-store"

const HEART_ID = "favourite-heart"

/** Drawn once in a page, and shown by each of its cards. */
export function SharedHeart(): ReactNode {
  return (
    <div hidden>
      <Heart id={HEART_ID} size={20} fill="inherit" />
    </div>
  )
}

interface FavouriteButtonProps extends Favourite {
  product: { id: string; name: string }
  /** The product page's form of it, which has words. */
  wishlist?: boolean
}

export function FavouriteButton({
  product: { id, name },
  wishlist,
  saved,
  signedIn,
}: FavouriteButtonProps): ReactNode {
  const wishlistName = wishlist ? name : ""
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault()
    saveFavourite(signedIn, id, !saved, favouriteMessage(!saved, wishlistName))
  }
  const heart = (
    <svg aria-hidden className={saved ? "size-5 fill-red text-red" : "size-5 fill-none"}>
      <use href={`#${HEART_ID}`} />
    </svg>
  )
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
