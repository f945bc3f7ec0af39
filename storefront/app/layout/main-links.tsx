import clsx from "clsx"
import type { ReactNode } from "react"
import type { Navigation } from "#contracts/site/navigation"
import { Disclosure } from "~/ui/disclosure"
import { Link } from "~/ui/link"

/** The owner's links, on a screen that is wide enough for a row of them. */
export function MainLinks({
  row,
  more,
  current,
}: Navigation["header"] & { current: boolean[] }): ReactNode {
  return (
    <>
      {row.map(({ label, ...link }, index) => (
        <Link
          key={index}
          {...link}
          aria-current={current[index] ? "page" : undefined}
          // Once the search box joins the row, the logo stands in for Home.
          className={clsx(
            "px-2.5 py-2 hover:text-link aria-[current]:text-link max-lg:hidden",
            link.to === "/home" && "xl:hidden",
          )}
        >
          {label}
        </Link>
      ))}
      {more.length > 0 && (
        <Disclosure
          className="relative max-lg:hidden"
          buttonClassName="px-2.5 py-2 hover:text-link group-open:text-link"
          button="More ▾"
        >
          {() => (
            <div className="absolute top-full right-0 mt-3 grid w-64 rounded-2xl border bg-white p-2 shadow-lift *:rounded-xl *:p-3 *:wrap-anywhere *:hover:bg-wash">
              {more.map(({ label, ...link }, index) => (
                <Link key={index} {...link}>
                  {label}
                </Link>
              ))}
            </div>
          )}
        </Disclosure>
      )}
    </>
  )
}
