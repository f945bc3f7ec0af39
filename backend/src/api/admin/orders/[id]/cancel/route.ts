export { POST } from "#medusa/routes/cancel-order"
