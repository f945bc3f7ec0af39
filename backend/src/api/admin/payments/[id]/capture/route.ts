export { capturePayment as POST } from "#medusa/routes/payments"
