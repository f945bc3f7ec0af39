import { Menu } from "lucide-react"
import type { ReactNode } from "react"
import { onDemand } from "~/lib/on-demand"
import { reused } from "~/lib/reused"
import { useHydrated } from "~/lib/use-hydrated"
import { Disclosure } from "~/ui/disclosure"
import { Link } from "~/ui/link"
import { MENU_STATES } from "./menu-states"
import { TopCategories, type TopCategoriesProps } from "./top-categories"

const CategoryColumns = onDemand(
  async () => (await import("./category-columns")).CategoryColumns,
  MENU_STATES,
)

export function CategoryList({
  open,
  categories,
}: TopCategoriesProps & { open: boolean }): ReactNode {
  return useHydrated() ? open && <CategoryColumns /> : <TopCategories categories={categories} />
}

export const CategoryMenu = reused(function CategoryMenu({
  categories,
}: TopCategoriesProps): ReactNode {
  return (
    <Disclosure
      dims
      opensOnHover
      className="max-md:hidden"
      buttonClassName="flex h-20 items-center gap-2 px-2.5 -outline-offset-8 hover:text-red group-open:text-red"
      button={
        <>
          <Menu size={20} className="max-lg:hidden" /> Categories
        </>
      }
    >
      {(open) => (
        <div className="pointer-events-none absolute inset-x-0 top-full">
          <div className="page lg:pl-40 xl:pl-64">
            <div className="pointer-events-auto w-fit max-w-full overflow-x-auto rounded-b-2xl border-t bg-white shadow-lift">
              <CategoryList open={open} categories={categories} />
              <Link
                to="/products/all"
                className="block border-t px-5 py-3 text-sm font-semibold text-red -outline-offset-4 hover:underline"
              >
                All Products
              </Link>
            </div>
          </div>
        </div>
      )}
    </Disclosure>
  )
})
