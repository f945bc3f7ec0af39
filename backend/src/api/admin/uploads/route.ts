export { POST } from "#medusa/routes/upload-files"
