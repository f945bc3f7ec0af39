import { expect, it } from "vitest"
import { answerQueries, demoIndex, shareRight, TARGET } from "../tests/search/demo-score"

it("puts a right product first for nine in ten queries, in each language", () => {
  const answers = answerQueries(demoIndex())
  const languages = new Set(answers.map(({ language }) => language))
  expect(languages.size).toBe(8)
  for (const name of languages) {
    const own = answers.filter(({ language }) => language === name)
    expect(shareRight(own), name).toBeGreaterThanOrEqual(TARGET)
  }
})
