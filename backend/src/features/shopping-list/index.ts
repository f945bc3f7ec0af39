export { matchList } from "./match-list"
