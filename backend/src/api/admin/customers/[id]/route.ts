export { DELETE } from "#medusa/routes/delete-customer"
