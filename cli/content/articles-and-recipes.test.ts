import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import path from "node:path"
import { afterEach, beforeEach, expect, it } from "vitest"
import { readContent } from "./read-content"
// Loaded here so that no test's time limit has to cover contentlayer's slow start.
import "./read-documents"

const RECIPE = `---
title: Noodles
cuisine: Chinese
difficulty: easy
servings: 2
prep minutes: 1 hr 10 mins
cookMinutes: 0
date: 5 May 2025
ingredients:
  - 250g/9oz egg noodles, cooked | egg-noodles
  - For the sauce:
  - Salt: to taste
  - "To serve:"
  - ½ tsp sesame oil
---

1. Toss.
`
const article = (fields: string, text = "Hello") =>
  `---\ntitle: Tea\nauthor: Us\ndate: 2025-05-05\n${fields}\n---\n${text}\n`

let root
beforeEach(async () => {
  root = await mkdtemp(path.join(tmpdir(), "content-"))
})
afterEach(() => rm(root, { recursive: true }))

async function read(folder: string, text: string) {
  await mkdir(path.join(root, "content", folder), { recursive: true })
  await writeFile(path.join(root, "content", folder, "one.mdx"), text)
  return readContent(path.join(root, "content"), path.join(root, "cache"))
}

it("reads a recipe's ingredients as written, with their headings and products", async () => {
  const { recipes, mentions, faults } = await read("recipes", RECIPE)
  expect(faults).toEqual([])
  expect(recipes).toMatchObject([
    { difficulty: "Easy", prepMinutes: 70, cookMinutes: 0, date: "2025-05-05", draft: false },
  ])
  expect(recipes[0]?.ingredients).toEqual([
    { text: "250g/9oz egg noodles, cooked", product: "egg-noodles" },
    { heading: "For the sauce" },
    { text: "Salt: to taste", product: null },
    { heading: "To serve" },
    { text: "½ tsp sesame oil", product: null },
  ])
  expect(mentions).toMatchObject([{ kind: "product", id: "egg-noodles", line: 10 }])
})

it.each(["tags: tea, Green tea, TEA,", "tags: [tea, Green tea]", "Tags:\n\t- tea\n\t- Green tea"])(
  "reads %j",
  async (tags) => {
    const { articles } = await read("articles", article(`${tags}\nregion: south-east asia`))
    expect(articles).toMatchObject([{ tags: ["tea", "Green tea"], region: "Southeast Asia" }])
  },
)

it("reads embeds, and notes the line of each", async () => {
  const text = '<Product id="tea" />\n\n<Video id="https://youtu.be/abcdefghijk?t=3" />'
  const { articles, mentions } = await read("articles", article("products: cups", text))
  expect(articles[0]?.body).toEqual([
    { type: "embed", kind: "product", id: "tea" },
    { type: "embed", kind: "video", id: "abcdefghijk" },
  ])
  expect(mentions.map(({ line }) => line)).toEqual([5, 7, 9])
})

it.each([
  ["articles", article("region: Europe"), 5, "East Asia"],
  ["articles", article("tags: #tea #cups"), 5, "a # starts a comment"],
  ["articles", article("image: javascript:alert(1)"), 5, "https://"],
  ["articles", article("", "<Product id={run()} />"), 7, "handle"],
  ["articles", article("", '<Video id="https://example.com/a" />'), 7, "YouTube"],
  ["articles", article("", 'Try <Recipe id="a" /> tonight'), 7, "blank line"],
  ["recipes", RECIPE.replace("servings: 2", "servings: 2-3"), 5, "whole number"],
])("names the line of a fault in %s (%#)", async (folder, text, line, words) => {
  const { faults } = await read(folder, text)
  expect(faults).toMatchObject([{ line, message: expect.stringContaining(words) }])
})
