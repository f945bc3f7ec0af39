import { type Answer, answerQueries, demoIndex, shareRight, TARGET } from "./demo-score"

function line(label: string, answers: Answer[]): string {
  const right = answers.filter(({ isRight }) => isRight).length
  const share = `${(100 * shareRight(answers)).toFixed(1)}%`
  return `${label.padEnd(12)}${`${right} of ${answers.length}`.padStart(11)}${share.padStart(9)}`
}

const answers = answerQueries(demoIndex(), process.argv[2])
console.log("A right product first, on the demo catalogue\n")
for (const name of new Set(answers.map(({ language }) => language)))
  console.log(
    line(
      name,
      answers.filter(({ language }) => language === name),
    ),
  )
console.log(line("all", answers))
for (const { query, language, first } of answers.filter(({ isRight }) => !isRight))
  console.log(`Missed ${query} (${language}): found ${first ?? "nothing"}`)
process.exitCode = shareRight(answers) >= TARGET ? 0 : 1
