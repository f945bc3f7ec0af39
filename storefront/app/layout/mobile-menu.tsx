import { Menu, X } from "lucide-react"
import type { ReactNode } from "react"
import type { ShownLink } from "#contracts/site/navigation"
import { CategoryList } from "~/features/catalogue/menu/category-menu"
import type { TopCategoriesProps } from "~/features/catalogue/menu/top-categories"
import { Disclosure } from "~/ui/disclosure"
import { Link } from "~/ui/link"

const MEMBER_LINKS = [{ label: "Your Usuals", to: "/usuals" }]
const GUEST_LINKS = [
  { label: "Login", to: "/login" },
  { label: "Register", to: "/register" },
]

export function MobileMenu({
  signedIn,
  categories,
  links,
}: TopCategoriesProps & {
  signedIn: boolean
  links: ShownLink[]
}): ReactNode {
  return (
    <Disclosure
      label="Menu"
      dims
      className="-ml-2 lg:hidden"
      buttonClassName="icon-button"
      button={
        <>
          <Menu className="group-open:hidden" />
          <X className="hidden group-open:block" />
        </>
      }
    >
      {(open) => (
        <div className="absolute inset-x-0 top-full max-h-[calc(100dvh-11rem)] overflow-y-auto overscroll-contain rounded-b-2xl border-t bg-white">
          <nav aria-label="Menu" className="grid grid-cols-2 gap-2 border-b p-4">
            {[...links, ...(signedIn ? MEMBER_LINKS : GUEST_LINKS)].map(
              ({ label, ...link }, index) => (
                <Link
                  key={index}
                  {...link}
                  className="rounded-xl bg-wash px-4 py-3 font-medium wrap-anywhere"
                >
                  {label}
                </Link>
              ),
            )}
          </nav>
          {categories.length > 0 && <CategoryList open={open} categories={categories} />}
        </div>
      )}
    </Disclosure>
  )
}
