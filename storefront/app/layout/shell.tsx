import type { ReactNode } from "react"
import { useNavigation } from "react-router"
import { SharedHeart } from "~/features/accounts/favourite-button"
import { CookieNotice } from "~/features/privacy/cookie-notice"
import { useNoticeableWait } from "~/lib/use-settled"
import { Footer } from "./footer"
import { Header } from "./header"
import { Toaster } from "./toaster"

function LoadingNotice(): ReactNode {
  const waiting = useNoticeableWait(useNavigation().state === "loading")
  return (
    <div role="status" className="pointer-events-none fixed inset-x-0 top-24 z-50 text-center">
      {waiting && (
        <span className="badge bg-ink px-4 py-2 text-sm text-paper shadow-lift">Loading...</span>
      )}
    </div>
  )
}

export function Shell({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#main" className="button button-saffron fixed -top-20 left-4 z-50 focus:top-4">
        Skip to content
      </a>
      <Header />
      <main id="main" tabIndex={-1} className="flex-1 pb-16 outline-none">
        {children}
      </main>
      <Footer />
      <SharedHeart />

      <LoadingNotice />
      <div className="pointer-events-none fixed right-0 bottom-0 z-50 flex w-full max-w-md flex-col gap-2 p-3 sm:p-4 print:hidden max-lg:[body:has([data-bottom-bar])_&]:bottom-14">
        <Toaster />
        <CookieNotice />
      </div>
    </div>
  )
}
