import clsx from "clsx"
import { Heart } from "lucide-react"
import { type ReactNode, useSyncExternalStore } from "react"
import { useLocation } from "react-router"
import { formatPence } from "#contracts/common/money"
import { formatTime } from "#contracts/delivery/slot"
import type { Mark } from "#contracts/look/look"
import type { Frame } from "#contracts/settings/frame"
import type { Navigation } from "#contracts/site/navigation"
import { AccountMenu } from "~/features/accounts/account-menu"
import { CartButton } from "~/features/cart/cart-button"
import { CategoryMenu } from "~/features/catalogue/menu/category-menu"
import { SearchBox } from "~/features/search/search-box"
import { isWithin } from "~/lib/paths"
import { reused } from "~/lib/reused"
import { useRootData } from "~/lib/root-data"
import { Link } from "~/ui/link"
import { ShopLink } from "~/ui/shop-link"
import { Logo } from "./logo"
import { MainLinks } from "./main-links"
import { MobileMenu } from "./mobile-menu"

const SCROLLED_FROM_PX = 10
// These have a search box of their own, or should not tempt the shopper away.
const WITHOUT_SEARCH_ROW = /^\/(search|cart|checkout)\b/

function onScroll(listener: () => void): () => void {
  addEventListener("scroll", listener, { passive: true })
  return () => removeEventListener("scroll", listener)
}

function TopBar(): ReactNode {
  const { delivery, deliveryNote, hasDemoData, navigation } = useRootData()
  const fastest = delivery.find(({ nextDay }) => nextDay)
  return (
    <aside
      aria-label="Shop notices"
      className="band relative flex min-h-8 items-center justify-center gap-3 px-2 text-xs sm:text-[0.8125rem] lg:px-32 print:hidden"
    >
      {hasDemoData && (
        <span className="badge shrink-0 bg-highlight text-on-highlight">Demo shop</span>
      )}
      <ShopLink to="/shipping" className="py-1.5 hover:underline">
        {deliveryNote}
      </ShopLink>
      {fastest && (
        <span className="max-md:hidden">
          <span aria-hidden className="mr-3">
            ·
          </span>
          {`Order by ${formatTime(fastest.cutOff)} for next working day`}
          {fastest.pricePence > 0 && ` (${formatPence(fastest.pricePence)})`}
        </span>
      )}
      {/* The row beneath has no room for it. Smaller screens have it in their menu. */}
      {navigation.header.corner.map(({ label, ...link }) => (
        <Link
          key={label}
          {...link}
          className="absolute right-8 py-1.5 font-medium hover:underline max-lg:hidden"
        >
          {label}
        </Link>
      ))}
    </aside>
  )
}

interface MenusProps
  extends Pick<Frame, "categories" | "hasClearance">, Pick<Navigation, "header" | "menu"> {
  name: string
  mark: Mark
  signedIn: boolean
  hasProducts: boolean
  /** For each link in the row, whether this page is beneath it. */
  current: boolean[]
}

const Menus = reused(function Menus({
  categories,
  hasClearance,
  header,
  menu,
  name,
  mark,
  signedIn,
  hasProducts,
  current,
}: MenusProps): ReactNode {
  return (
    <>
      <MobileMenu signedIn={signedIn} links={menu} categories={categories} />
      <Link to="/" className="min-w-0">
        <Logo name={name} {...mark} />
      </Link>
      <nav
        aria-label="Main"
        className="flex h-full shrink-0 items-center text-[0.9375rem] font-medium max-md:contents"
      >
        {hasProducts && <CategoryMenu {...{ categories, hasClearance }} />}
        <MainLinks {...header} current={current} />
      </nav>
    </>
  )
})

export function Header(): ReactNode {
  const { pathname, search } = useLocation()
  const { account, shop, look, categories, hasClearance, navigation } = useRootData()
  const withoutRecipes = navigation.hidden.includes("/recipes")
  const hasProducts = !navigation.hidden.includes("/products/all")
  const words = (pathname === "/search" && new URLSearchParams(search).get("q")) || ""
  const scrolled = useSyncExternalStore(
    onScroll,
    () => scrollY > SCROLLED_FROM_PX,
    () => false,
  )
  return (
    <>
      <TopBar />
      <header
        data-scrolled={scrolled}
        className={clsx(
          "sticky top-0 z-40 h-20 border-b bg-white transition-shadow print:hidden",
          scrolled && "shadow-lift",
        )}
      >
        <div className="page flex h-full items-center gap-1 md:gap-4">
          <Menus
            {...{ categories, hasClearance, hasProducts }}
            signedIn={Boolean(account)}
            name={shop.name}
            mark={look.mark}
            menu={navigation.menu}
            header={navigation.header}
            current={navigation.header.row.map(({ to }) => isWithin(pathname, to))}
          />
          <div className="min-w-0 flex-1">
            <SearchBox
              key={pathname}
              withoutRecipes={withoutRecipes}
              words={words}
              className="max-xl:hidden"
            />
          </div>
          <div className="flex shrink-0 items-center">
            {account?.isStaff && (
              <a
                href="/admin"
                className="px-2.5 py-2 text-[0.9375rem] font-medium hover:text-link max-md:hidden"
              >
                Admin
              </a>
            )}
            <Link to="/favorites" aria-label="Favorites" className="icon-button max-sm:hidden">
              <Heart size={22} />
            </Link>

            <AccountMenu />
          </div>
          <CartButton />
        </div>
      </header>
      {!WITHOUT_SEARCH_ROW.test(pathname) && (
        <SearchBox
          key={pathname}
          withoutRecipes={withoutRecipes}
          className="page z-30 pt-3 xl:hidden print:hidden"
        />
      )}
    </>
  )
}
