import type { ReactNode } from "react"
import { Form, useLocation, useNavigation } from "react-router"
import facebook from "simple-icons/icons/facebook.svg?url"
import google from "simple-icons/icons/google.svg?url"
import { useReloadWhenRestored } from "~/lib/use-reload-when-restored"
import { BrandIcon } from "~/ui/brand-icon"
import { HiddenFields } from "~/ui/hidden-fields"
import { SubmitButton } from "~/ui/submit-button"
import { PROVIDER_NAMES, PROVIDERS, socialPath } from "./social-providers"

const ICONS = { google, facebook }

interface SocialButtonsProps {
  busyText: string
  /** Where the shopper goes once signed in. */
  next: string
}

export function SocialButtons({ busyText, next }: SocialButtonsProps): ReactNode {
  const { pathname } = useLocation()
  const { formAction } = useNavigation()
  const pressed = PROVIDERS.find((provider) => formAction === socialPath(provider))
  useReloadWhenRestored()
  return (
    <div role="group" aria-labelledby="social-heading" className="grid grid-cols-2 gap-3">
      <p id="social-heading" className="col-span-2 text-center text-sm text-muted">
        Or continue with
      </p>
      {PROVIDERS.map((provider) => (
        <Form key={provider} method="post" action={socialPath(provider)} preventScrollReset>
          <HiddenFields values={{ next, from: pathname }} />
          <SubmitButton
            busy={pressed === provider}
            disabled={Boolean(pressed)}
            busyText={busyText}
            className="button-outline w-full px-2"
          >
            <BrandIcon file={ICONS[provider]} /> {PROVIDER_NAMES[provider]}
          </SubmitButton>
        </Form>
      ))}
    </div>
  )
}
