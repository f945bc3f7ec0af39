export { readPublicUpload } from "./read-upload"
export { storeUploads } from "./store-uploads"
