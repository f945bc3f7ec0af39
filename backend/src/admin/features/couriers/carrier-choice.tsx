import type { ReactElement } from "react"
import { type Carrier, CARRIER_NAMES, CARRIERS } from "#contracts/delivery/carriers"
import { Choice } from "../orders/choice"

const AUTOMATIC = "automatic"

interface CarrierChoiceProps {
  value: Carrier | null
  onChange: (carrier: Carrier | null) => void
  hint?: string
}

export function CarrierChoice({
  value,
  onChange,
  hint = "Automatic goes by the number's form, or else by the delivery option.",
}: CarrierChoiceProps): ReactElement {
  return (
    <Choice<Carrier | typeof AUTOMATIC>
      label="Carrier"
      hint={hint}
      values={[AUTOMATIC, ...CARRIERS]}
      nameOf={(carrier) => (carrier === AUTOMATIC ? "Automatic" : CARRIER_NAMES[carrier])}
      value={value ?? AUTOMATIC}
      onChange={(carrier) => onChange(carrier === AUTOMATIC ? null : carrier)}
    />
  )
}
