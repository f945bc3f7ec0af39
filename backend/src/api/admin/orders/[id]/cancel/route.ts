export { cancelOrder as POST } from "#medusa/routes/orders"
