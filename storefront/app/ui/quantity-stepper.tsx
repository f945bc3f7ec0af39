import { Minus, Plus } from "lucide-react"
import type { ReactNode } from "react"
import { useDraft } from "~/lib/use-draft"

interface QuantityStepperProps {
  label: string
  name: string
  value: number
  least: number
  most: number
  onChange: (value: number) => void
}

/** Typing that is not a number in range is ignored. The box may be empty while it is retyped. */
export function QuantityStepper({
  label,
  name,
  value,
  least,
  most,
  onChange,
}: QuantityStepperProps): ReactNode {
  const [typed, setTyped] = useDraft(String(value))
  const type = (text: string): void => {
    if (text === "") return setTyped(text)
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) return
    setTyped(String(Number(text)))
    onChange(Number(text))
  }
  return (
    <div className="flex shrink-0 items-center rounded-full border border-edge bg-white">
      <button
        type="button"
        aria-label={`Decrease ${label.toLowerCase()}`}
        disabled={value <= least}
        className="icon-button noscript:hidden"
        onClick={() => onChange(value - 1)}
      >
        <Minus size={18} />
      </button>
      <input
        name={name}
        aria-label={label}
        inputMode="numeric"
        required
        value={typed}
        className="h-11 w-10 rounded-full text-center font-semibold noscript:w-20"
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(String(value))}
      />
      <button
        type="button"
        aria-label={`Increase ${label.toLowerCase()}`}
        disabled={value >= most}
        className="icon-button noscript:hidden"
        onClick={() => onChange(value + 1)}
      >
        <Plus size={18} />
      </button>
    </div>
  )
}
