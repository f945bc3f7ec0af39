import { usePrompt } from "@medusajs/ui"

/** Gives a function that says whether to go on, having asked about any doubts. */
export function useSecondLook(): (doubts: string[]) => Promise<boolean> {
  const prompt = usePrompt()
  return async (doubts) =>
    doubts.length === 0 ||
    prompt({
      variant: "confirmation",
      title: "Is this right?",
      description: doubts.join(" "),
      confirmText: "Yes, save",
      cancelText: "Go back",
    })
}
