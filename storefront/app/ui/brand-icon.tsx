import { type ReactNode, useId } from "react"

/**
 * Lucide draws no trade marks, so these come from Simple Icons. As files they stay out of the
 * page's scripts, and as a mask they still take the colour of the text.
 */
export function BrandIcon({ file }: { file: string }): ReactNode {
  const id = useId()
  return (
    <svg viewBox="0 0 24 24" aria-hidden className="size-5 fill-current">
      <mask id={id} className="mask-type-alpha">
        <image href={file} width={24} height={24} />
      </mask>
      <rect width={24} height={24} mask={`url(#${id})`} />
    </svg>
  )
}
