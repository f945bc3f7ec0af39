let open = (): void => undefined
const opened = new Promise<void>((resolve) => (open = resolve))

export function declareOpen(): void {
  open()
}

/** Medusa starts subscribers as it loads, before the shop is set up and its index is full. */
export function onceOpen<Input>(
  handler: (input: Input) => Promise<void>,
): (input: Input) => Promise<void> {
  return async (input) => {
    await opened
    await handler(input)
  }
}
