export { removeDemo } from "./remove-demo"
export { seedDemoOnce } from "./seed-demo"
