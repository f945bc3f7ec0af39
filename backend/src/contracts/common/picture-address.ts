import { line } from "./text"

function isAddress(typed: string): boolean {
  return /^\/(uploads|art)\/./.test(typed) || (/^https?:\/\//i.test(typed) && URL.canParse(typed))
}

/** One of the shop's own pictures, one on the web, or nothing. */
export const pictureAddress = line(2000).refine(
  (typed) => !typed || isAddress(typed),
  "Enter an address that starts with https://, or upload a picture",
)
