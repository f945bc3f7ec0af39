export { readHabits } from "./read-habits"
export type { Habit } from "./rules/habits"
export { leadingUsuals, usualsPage } from "./rules/pages"
