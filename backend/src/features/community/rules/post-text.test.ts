import fc from "fast-check"
import { expect, test } from "vitest"
import { excerptOf, linksIn, parsePost } from "./post-text"

const ORIGIN = "https://shop.example"
const text = (value) => ({ type: "text", value })
const hrefs = (typed) => linksIn(parsePost(typed, ORIGIN)).map(({ href }) => href)

test("reads paragraphs, quotes, lists and emphasis", () => {
  expect(parsePost("**a** *b*\n`c`\n\n> d\n- e\n3. f", ORIGIN)).toEqual([
    {
      type: "paragraph",
      children: [
        { type: "strong", children: [text("a")] },
        text(" "),
        { type: "emphasis", children: [text("b")] },
        text("\n"),
        { type: "code", value: "c" },
      ],
    },
    { type: "quote", children: [text("d")] },
    { type: "list", start: null, items: [[text("e")]] },
    { type: "list", start: 3, items: [[text("f")]] },
  ])
})

test.each([
  "<script>alert(1)</script>",
  "{1 + 1}",
  "# Heading",
  "2*3*4 and snake_case_name",
  "[a](javascript:alert(1))",
  "[a](//example.com)",
  "https://shop.example@example.com/",
])("%s stays text", (typed) => {
  expect(parsePost(typed, ORIGIN)).toEqual([{ type: "paragraph", children: [text(typed)] }])
})

test.each([
  ["See https://shop.example/product/miso.", "/product/miso"],
  ["(www.example.com/a)", "https://www.example.com/a"],
  ["看https://example.com/a。好", "https://example.com/a"],
  ["[Pho](https://example.com/Pho_(dish))", "https://example.com/Pho_(dish)"],
  ["https://shop.example//example.com", "https://shop.example//example.com"],
])("%s links to %s", (typed, href) => {
  expect(hrefs(typed)).toEqual([href])
})

test("a link is always a path on this site or a web address", () => {
  const piece = fc.constantFrom(
    ..."[]()*_`\\/.@ \n",
    "[a](",
    "https://",
    "www.",
    "shop.example",
    "javascript:",
    "%",
    "..",
  )
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      for (const href of hrefs(pieces.join(""))) expect(href).toMatch(/^(\/(?![/\\])|https?:\/\/)/)
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test("an excerpt drops marks and addresses, and is cut between words or characters", () => {
  expect(excerptOf("**Hot** [pot](/a) https://example.com\n- yes", ORIGIN)).toBe("Hot pot yes")
  expect(excerptOf("🍜".repeat(201), ORIGIN)).toBe(`${"🍜".repeat(200)}…`)
  expect(excerptOf("noodle ".repeat(40), ORIGIN)).toMatch(/ noodle…$/)
})
