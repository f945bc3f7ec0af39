import { describe, expect, it } from "vitest"
import { describeLineFaults, readSynonymLines, writeSynonymLines } from "./synonym-lines"

describe("readSynonymLines", () => {
  it("skips blank lines and stray commas, and keeps each line's number", () => {
    expect(readSynonymLines("\r\nprawn, shrimp,\r\n , \r\n pak choi ,, bok choy\n")).toEqual([
      { number: 2, words: ["prawn", "shrimp"] },
      { number: 4, words: ["pak choi", "bok choy"] },
    ])
  })

  it("splits at Chinese and Japanese commas", () => {
    expect(readSynonymLines("香菜，芫荽、\u3000パクチー")[0]?.words).toEqual([
      "香菜",
      "芫荽",
      "パクチー",
    ])
  })

  it("reads back what was written", () => {
    const groups = [
      ["okra", "ladies' fingers"],
      ["酱油", "soy sauce"],
    ]
    expect(readSynonymLines(writeSynonymLines(groups)).map(({ words }) => words)).toEqual(groups)
  })
})

describe("describeLineFaults", () => {
  it("names the line as typed, not the group's place in the list", () => {
    const lines = readSynonymLines("prawn, shrimp\n\n\ntofu")
    expect(describeLineFaults({ "value.1": "Too few", "value.0.1": "Too long" }, lines)).toEqual([
      "Line 4 (“tofu”): Too few",
      "Line 1 (“prawn”): Too long",
    ])
  })

  it("passes on a fault of the whole list", () => {
    expect(describeLineFaults({ value: "Too many" }, readSynonymLines("a, b"))).toEqual([
      "Too many",
    ])
  })

  it("counts the faults beyond the first five", () => {
    const lines = readSynonymLines("tofu\n".repeat(8))
    const fields = Object.fromEntries(lines.map((_, index) => [`value.${index}`, "Too few"]))
    expect(describeLineFaults(fields, lines).slice(4)).toEqual([
      "Line 5 (“tofu”): Too few",
      "And 3 more",
    ])
  })
})
