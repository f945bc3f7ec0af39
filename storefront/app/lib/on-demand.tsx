import { type ComponentType, type ReactNode, useEffect, useState } from "react"
import { TRY_AGAIN_MS } from "./failed-request"

/**
 * A component whose code is fetched when it is first shown, and until it comes. React's `lazy`
 * would keep the first failure for good.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  states: { loading?: ReactNode; failed?: ReactNode } = {},
): (props: Props) => ReactNode {
  let Loaded: ComponentType<Props> | undefined
  return function OnDemand(props) {
    const [tries, setTries] = useState(0)
    useEffect(() => {
      if (Loaded) return
      const attempt = async (): Promise<void> => {
        Loaded = await load().catch(() => Loaded)
        setTries(tries + 1)
      }
      const timer = setTimeout(() => void attempt(), tries && TRY_AGAIN_MS)
      return () => clearTimeout(timer)
    }, [tries])
    if (Loaded) return <Loaded {...props} />
    return tries > 0 ? states.failed : states.loading
  }
}
