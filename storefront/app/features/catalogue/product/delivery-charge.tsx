import { Truck } from "lucide-react"
import type { ReactNode } from "react"

export function DeliveryCharge({ notes: [charge, ...others] }: { notes: string[] }): ReactNode {
  return (
    <p className="flex gap-2">
      <Truck size={20} className="mt-0.5 shrink-0 text-green" />
      <span>
        <span className="font-medium">{charge}</span>{" "}
        <span className="text-muted">{others.join(" ")}</span>
      </span>
    </p>
  )
}
