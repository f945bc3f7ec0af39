import { z } from "zod"
import { SOCIAL_NETWORKS } from "./shop"

function text(label: string, most: number): z.ZodString {
  return z.string().trim().max(most, `${label} must be ${most} characters or less`)
}

function required(label: string, most: number): z.ZodString {
  return text(label, most).min(1, `${label} is required`)
}

function isWebAddress(value: string): boolean {
  return /^https?:\/\//i.test(value) && URL.canParse(value)
}

function link(label: string): z.ZodString {
  return required(label, 2000).refine(
    (value) => /^\/(?![/\\])/.test(value) || isWebAddress(value),
    `${label} must be a path such as /sale, or an address starting with https://`,
  )
}

const details = z.object({
  name: required("Shop name", 60),
  tagline: text("Tagline", 160),
  supportEmail: text("Support e-mail", 254).refine(
    (value) => !value || z.email().safeParse(value).success,
    "Support e-mail is not a valid address",
  ),
  supportPhone: text("Support phone", 30),
  supportHours: text("Contact hours", 80),
  companyName: text("Company name", 160),
  companyNumber: text("Company number", 20),
  vatNumber: text("VAT number", 20),
  address: text("Address", 400),
  social: z.record(
    z.enum(SOCIAL_NETWORKS),
    text("A social link", 300).refine(
      (value) => !value || isWebAddress(value),
      "A social link must start with https://",
    ),
  ),
})

const slides = z
  .array(
    z.object({
      id: required("Slide id", 60),
      image: link("Picture"),
      title: required("Title", 80),
      description: text("Description", 200),
      buttonText: required("Button text", 40),
      buttonLink: link("Button link"),
    }),
  )
  .max(10, "There can be 10 slides at most")

const synonyms = z
  .array(
    z
      .array(required("A synonym", 60))
      .min(2, "Each line needs two or more words or phrases, separated by commas")
      .max(20, "A line can hold 20 synonyms at most"),
  )
  .max(2000, "There can be 2,000 lines of synonyms at most")

/** Everything that the owner edits in the dashboard's own settings pages, by name. */
export const settingSchemas = { details, slides, synonyms }

export type SettingName = keyof typeof settingSchemas
export type Settings = { [Name in SettingName]: z.infer<(typeof settingSchemas)[Name]> }
