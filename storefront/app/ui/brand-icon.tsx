import { type ReactNode, useId } from "react"

/**
 * Lucide draws no trade marks, so these come from Simple Icons. As files they stay out of the
 * page's scripts, and as a mask they still take the colour of the text.
 */
export function BrandIcon({ file, maskId }: { file: string; maskId?: string }): ReactNode {
  // A reused part gives its own, as a generated one would differ in the browser.
  const generated = useId()
  const id = maskId ?? generated
  return (
    <svg viewBox="0 0 24 24" aria-hidden className="size-5 fill-current">
      <mask id={id} className="mask-type-alpha">
        <image href={file} width={24} height={24} />
      </mask>
      <rect width={24} height={24} mask={`url(#${id})`} />
    </svg>
  )
}
