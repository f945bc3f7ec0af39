import { MAX_NAME_LENGTH, MIN_NAME_LENGTH } from "#contracts/community/forum"

const ALLOWED = /^(?:[\p{L}\p{N}]\p{M}{0,3}|[ '’_-])+$/u
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u
const OFFICIAL = ["admin", "administrator", "moderator", "mod", "staff", "support", "official"]
const RESERVED = ["Former member", "The shop"]

/** Each Latin letter, with the digits and the Greek and Cyrillic letters that pass for it. */
const LOOKALIKES = {
  a: "аα",
  b: "вβ",
  c: "с",
  d: "ԁ",
  e: "еε3",
  h: "нһ",
  k: "кκ",
  l: "i1ıіιӏ",
  m: "мμ",
  n: "ηп",
  o: "0оο",
  p: "рρ",
  r: "г",
  s: "5ѕ",
  t: "тτ",
  x: "хχ",
  y: "уγυ",
}
const LATIN = new Map(
  Object.entries(LOOKALIKES).flatMap(([latin, others]) =>
    [...others].map((other) => [other, latin] as const),
  ),
)

/** The same for names that a reader could mistake for each other. */
export function nameKey(name: string): string {
  const bare = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, "")
  return [...bare].map((letter) => LATIN.get(letter) ?? letter).join("")
}

function passesForShop(name: string, shopName: string): boolean {
  const [key, shopKey] = [nameKey(name), nameKey(shopName)]
  const words = [key, ...name.split(/[ _-]|(?<=\p{Ll})(?=\p{Lu})/u).map(nameKey)]
  return (
    (shopKey !== "" && key.includes(shopKey)) ||
    OFFICIAL.some((word) => words.includes(nameKey(word)))
  )
}

/** Why a name cannot be used. `shopName` is null for staff, who may speak for the shop. */
export function nameFault(name: string, shopName: string | null): string | null {
  const { length } = [...name]
  if (name.includes("@")) return "Everyone sees this name, so it cannot be an e-mail address"
  if (length < MIN_NAME_LENGTH || length > MAX_NAME_LENGTH)
    return `A display name needs ${MIN_NAME_LENGTH} to ${MAX_NAME_LENGTH} characters`
  if (!ALLOWED.test(name) || INVISIBLE.test(name) || !/\p{L}/u.test(name))
    return "Please use letters, with any numbers, spaces, hyphens or apostrophes"
  if (RESERVED.map(nameKey).includes(nameKey(name))) return "That name is reserved"
  if (shopName !== null && passesForShop(name, shopName))
    return "That name could be mistaken for the shop or its staff"
  return null
}
