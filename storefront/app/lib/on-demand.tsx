import { type ComponentType, lazy, type ReactNode, Suspense } from "react"

/** A component whose code is fetched when it is first shown. A lost connection shows `failed`. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  states: { loading?: ReactNode; failed?: ReactNode } = {},
): (props: Props) => ReactNode {
  const Failed = (): ReactNode => states.failed
  const Loaded: ComponentType<Props> = lazy(async () => ({
    default: await load().catch(() => Failed),
  })) as ComponentType<Props>
  return function OnDemand(props) {
    return (
      <Suspense fallback={states.loading}>
        <Loaded {...props} />
      </Suspense>
    )
  }
}
