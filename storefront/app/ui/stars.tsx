import clsx from "clsx"
import { type ReactNode, useId } from "react"
import type { Rating } from "#contracts/catalogue/product"
import { MAX_STARS } from "#contracts/reviews/review"
import { plural } from "~/lib/plural"

const SIZE = 20
const OUTLINE = "l2.6 5.4 5.9.8-4.3 4.1 1 5.9-5.2-2.8-5.2 2.8 1-5.9-4.3-4.1 5.9-.8z"
const SCORES = Array.from({ length: MAX_STARS }, (_, index) => index + 1)
const ROW = SCORES.map((score) => `M${(score - 0.5) * SIZE} 2${OUTLINE}`).join("")

/** As tall as the text around it. Part of a star is filled for an average. */
export function Stars({ value }: { value: number }): ReactNode {
  return (
    <svg
      role="img"
      aria-label={`${value} out of ${MAX_STARS} stars`}
      viewBox={`0 0 ${MAX_STARS * SIZE} ${SIZE}`}
      className="h-[1.2em] w-[6em] shrink-0"
    >
      <svg width={value * SIZE}>
        <path d={ROW} className="fill-saffron" />
      </svg>
      <path d={ROW} className="fill-none stroke-amber" />
    </svg>
  )
}

/** An average and how many gave it. */
export function RatingStars({
  rating,
  brief,
  noun = "review",
}: {
  rating: Rating
  brief?: boolean
  noun?: string
}): ReactNode {
  const count = plural(rating.count, noun)
  return (
    <span className="flex items-center gap-1.5">
      <Stars value={rating.average} />
      <span aria-hidden className={clsx(!brief && "font-semibold text-ink")}>
        {brief ? `(${rating.count})` : rating.average.toFixed(1)}
      </span>
      <span className={clsx(brief && "sr-only")}>{count}</span>
    </span>
  )
}

interface StarPickerProps {
  legend: string
  name: string
  defaultValue?: number
  error?: string
}

/** Radio buttons underneath, so it needs no script. */
export function StarPicker({ legend, name, defaultValue, error }: StarPickerProps): ReactNode {
  const errorId = useId()
  return (
    <fieldset aria-describedby={error && errorId}>
      <legend className="text-sm font-medium">{legend}</legend>
      <div className="flex">
        {SCORES.map((score) => (
          <label
            key={score}
            className="relative fill-none p-1.5 has-checked:fill-saffron has-[~*_:checked]:fill-saffron"
          >
            <input
              type="radio"
              name={name}
              value={score}
              required
              defaultChecked={score === defaultValue}
              aria-label={plural(score, "star")}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
            />
            <svg aria-hidden viewBox={`0 0 ${SIZE} ${SIZE}`} className="size-8 stroke-amber">
              <path d={`M${SIZE / 2} 2${OUTLINE}`} />
            </svg>
          </label>
        ))}
      </div>
      {error && (
        <p id={errorId} role="alert" className="text-sm font-medium text-red">
          {error}
        </p>
      )}
    </fieldset>
  )
}
