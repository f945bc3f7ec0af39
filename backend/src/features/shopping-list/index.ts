export { matchList } from "./rules/match-list"
