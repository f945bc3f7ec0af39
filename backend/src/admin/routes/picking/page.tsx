import type { ReactNode } from "react"
import { PickingScreens } from "../../features/picking/picking-screens"
import { useCaller } from "../../lib/use-role"

export default function PickingPage(): ReactNode {
  const pickerId = useCaller().data?.id
  return pickerId && <PickingScreens key={pickerId} pickerId={pickerId} />
}

export const handle = { breadcrumb: (): string => "Picking" }
