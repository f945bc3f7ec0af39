interface RegistrationPoint<Args extends unknown[], Result> {
  (...args: Args): Promise<Result>
  register: (work: (...args: Args) => Promise<Result>) => void
}

/** Lets a feature call on one above it, which it may not import. wiring.ts joins the two. */
export function registrationPoint<Args extends unknown[], Result>(): RegistrationPoint<
  Args,
  Result
> {
  let registered: ((...args: Args) => Promise<Result>) | undefined
  const call = async (...args: Args): Promise<Result> => {
    if (!registered) throw new Error("Nothing is registered here: see wiring.ts")
    return registered(...args)
  }
  return Object.assign(call, { register: (work: typeof call) => void (registered = work) })
}
