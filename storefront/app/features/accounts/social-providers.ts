export const PROVIDERS = ["google", "facebook"] as const

export type Provider = (typeof PROVIDERS)[number]

export const PROVIDER_NAMES: Record<Provider, string> = { google: "Google", facebook: "Facebook" }

export function socialPath(provider: Provider): string {
  return `/login/${provider}`
}
