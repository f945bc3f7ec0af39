export { editOrder as POST } from "#medusa/routes/orders"
