import { Sparkles } from "lucide-react"
import type { ReactNode } from "react"
import { useNavigation } from "react-router"
import type { CartPoints } from "#contracts/cart/cart"
import { formatPence } from "#contracts/common/money"
import { plural } from "~/lib/plural"
import { useRootData } from "~/lib/root-data"
import { CheckoutExit } from "./checkout-exit"
import { LAST_LOOK } from "./last-look"

/** Part of the checkout's form. */
export function RewardPoints({
  points: { earned, spendable, spendablePence, spent },
  save,
}: {
  points: CartPoints
  save: () => void
}): ReactNode {
  const { account } = useRootData()
  const { formData } = useNavigation()
  if (earned + spendable === 0) return null
  return (
    <div className="space-y-2 rounded-xl bg-butter p-3 text-sm">
      <p className="flex gap-2">
        <Sparkles size={18} className="shrink-0 text-amber" />
        {account ? (
          `This order earns ${plural(earned, "point")}.`
        ) : (
          <span>
            {`Get up to ${earned} point(s) for purchase! `}
            <CheckoutExit to="login" className="link">
              Login to see actual value
            </CheckoutExit>
          </span>
        )}
      </p>
      {spendable > 0 && (
        <label className="flex min-h-8 cursor-pointer items-center gap-2 font-semibold">
          <input
            type="checkbox"
            name="usePoints"
            checked={formData ? formData.has("usePoints") : spent > 0}
            onChange={save}
            className="size-4.5"
          />
          {`Spend ${plural(spendable, "point")} for ${formatPence(spendablePence)} off`}
        </label>
      )}
      {spendable > 0 && (
        <button
          name="intent"
          value="save"
          formAction={`/checkout${LAST_LOOK}`}
          className="button button-outline hidden noscript:flex"
        >
          Update total
        </button>
      )}
    </div>
  )
}
