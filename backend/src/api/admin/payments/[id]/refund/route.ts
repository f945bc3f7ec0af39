export { POST } from "#medusa/routes/refund-payment"
