import { useEffect } from "react"
import workerAddress from "./worker?worker&url"

const PAGE = "/app/picking"
const ASSET = /^\/app\/assets\//
/** What Medusa's frame reads before it will show a page. */
const FRAME = /^\/admin\/(users\/me|staff\/me|stores|feature-flags|layouts\/.*)$/

function loaded(paths: RegExp): string[] {
  return performance
    .getEntriesByType("resource")
    .map(({ name }) => name)
    .filter(
      (address) => address.startsWith(location.origin) && paths.test(new URL(address).pathname),
    )
}

async function keepCopy(isWalking: boolean): Promise<void> {
  await navigator.serviceWorker.register(workerAddress, { scope: PAGE })
  const cache = await caches.open("picking")
  const [assets, held] = [loaded(ASSET), (await cache.keys()).map(({ url }) => url)]
  const page = location.origin + PAGE
  const frame = new Set(loaded(FRAME))
  if (isWalking) {
    await cache.addAll([...new Set(assets)].filter((address) => !held.includes(address)))
    await Promise.allSettled([...frame].map((address) => cache.add(address)))
    // Last, so that the page is never there without what it needs.
    await cache.add(page)
  }
  const wanted = isWalking ? [...assets, ...frame, page] : assets
  await Promise.all(
    held.filter((address) => !wanted.includes(address)).map((old) => cache.delete(old)),
  )
}

/** Lets the page be opened with no signal while there are totes to pick. Between walks, nothing of the picker's is kept. */
export function useOfflineCopy(pickerId: string, isWalking: boolean, isReachable: boolean): void {
  useEffect(() => {
    // There are no service workers over plain http. The ticks are safe without one.
    if (isReachable && "serviceWorker" in navigator) keepCopy(isWalking).catch(() => {})
  }, [pickerId, isWalking, isReachable])
}
