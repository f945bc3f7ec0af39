import { Prompt } from "@medusajs/ui"
import type { ReactElement } from "react"
import { useBeforeUnload, useBlocker } from "react-router-dom"

/** Asks before the page is left. The router allows one of these on a page. */
export function LeavePrompt(): ReactElement {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) => currentLocation.pathname !== nextLocation.pathname,
  )
  useBeforeUnload((event) => event.preventDefault())
  return (
    <Prompt open={blocker.state === "blocked"} variant="confirmation">
      <Prompt.Content onEscapeKeyDown={() => blocker.reset?.()}>
        <Prompt.Header>
          <Prompt.Title>Leave without saving?</Prompt.Title>
          <Prompt.Description>Your changes on this page will be lost.</Prompt.Description>
        </Prompt.Header>
        <Prompt.Footer>
          <Prompt.Cancel onClick={() => blocker.reset?.()}>Stay</Prompt.Cancel>
          <Prompt.Action onClick={() => blocker.proceed?.()}>Leave</Prompt.Action>
        </Prompt.Footer>
      </Prompt.Content>
    </Prompt>
  )
}
