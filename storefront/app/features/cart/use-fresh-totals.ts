import { useEffect } from "react"
import { useRevalidator } from "react-router"
import { useCartProgress } from "./cart-store"

/** Loads the page's totals again after each saved change. True while they are out of date. */
export function useFreshTotals(): boolean {
  const { saving, behind } = useCartProgress()
  const { revalidate } = useRevalidator()
  useEffect(() => {
    if (behind && !saving) void revalidate()
  }, [behind, saving, revalidate])
  return saving || behind > 0
}
