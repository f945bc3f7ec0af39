export { POST } from "#medusa/routes/ship-parcel"
