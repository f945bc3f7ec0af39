import { expect, it } from "vitest"
import { parseRichText } from "./parse-rich-text"
import { parseTypedText } from "./parse-typed-text"
import { plainText } from "./walk"
import { writeRichText } from "./write-rich-text"

function bodyOf(parsed) {
  if (!parsed.ok) throw new Error(JSON.stringify(parsed.faults))
  return parsed.body
}

it.each([
  "<5 minutes",
  "<script>alert(1)</script>",
  "{2 + 2} or {",
  "import duty is due",
  "<Product of Japan>",
])("takes %j as text, and writes it so that a file does too", (typed) => {
  const body = bodyOf(parseTypedText(typed))
  expect(plainText(body)).toBe(typed)
  expect(bodyOf(parseRichText(writeRichText(body)))).toEqual(body)
})

it("makes a paragraph of each line, but keeps lists and tables whole", () => {
  const typed = 'One\nTwo\n- a\n- b\nThree\n| a |\n| - |\n| b |\n<Product id="tea" />'
  expect(
    bodyOf(parseTypedText(typed))
      .map(({ type }) => type)
      .join(" "),
  ).toBe("paragraph paragraph list paragraph table embed")
})

it("refuses an unsafe link on the line where it was typed", () => {
  expect(parseTypedText("One\nTwo\n[x](javascript:alert(1))")).toMatchObject({
    faults: [{ line: 3 }],
  })
})

it("leaves a file's text unchanged when it is opened and saved", () => {
  const file = `## Tea\n\nOne _long_\nline\\\nbroken, \`<b>\` [here](/a).\n\n> a\n>\n> b\n\n2. x\n   - y\n\n<Callout>Hot</Callout>\n\n| a | b |\n| -: | - |\n| 1 | 2 |\n\n\`\`\`\n{\n<\n\`\`\`\n\n<Video id="abcdefghijk" />`
  const body = bodyOf(parseRichText(file))
  expect(bodyOf(parseTypedText(writeRichText(body)))).toEqual(body)
})
