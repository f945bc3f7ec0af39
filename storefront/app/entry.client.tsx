import { startTransition } from "react"
import { hydrateRoot } from "react-dom/client"
import { HydratedRouter } from "react-router/dom"

startTransition(() => {
  document.documentElement.dataset.scripted = ""
  hydrateRoot(document, <HydratedRouter />)
})
