export { storeUploads } from "./store-uploads"
