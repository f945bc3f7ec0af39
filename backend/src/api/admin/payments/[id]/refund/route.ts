export { refundPayment as POST } from "#medusa/routes/payments"
