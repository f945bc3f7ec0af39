export { convertDraft as POST } from "#medusa/routes/orders"
