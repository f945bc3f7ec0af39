import { expect, it } from "vitest"
import { Failure } from "../failure"
import { inRoot } from "../paths"
import { readSettings } from "./settings"

const PUBLIC_URL = "https://shop.example"
const BUCKET = { S3_BUCKET: "shop", S3_ACCESS_KEY_ID: "id", S3_SECRET_ACCESS_KEY: "key" }

it("serves a local demo when settings are absent or blank", () => {
  expect(readSettings({ PORT: " ", STRIPE_SECRET_KEY: "" })).toMatchObject({
    PORT: 8000,
    HOST: "127.0.0.1",
    PUBLIC_URL: "http://localhost:8000",
    SHOP_DATA_DIR: inRoot(".shop"),
    payments: "demo",
  })
})

it.each([
  [
    { HOST: "0.0.0.0", PORT: "9000" },
    { PUBLIC_URL: "http://localhost:9000", payments: "off" },
  ],
  [{ HOST: "::" }, { payments: "off" }],
  [{ HOST: "192.0.2.1", PUBLIC_URL: "http://localhost:8000" }, { payments: "off" }],
  [{ HOST: "0.0.0.0", DEMO_PAYMENTS: "true" }, { payments: "demo" }],
  [{ ...BUCKET, S3_REGION: "eu-west-2" }, { S3_REGION: "eu-west-2" }],
  [{ ...BUCKET, S3_ENDPOINT: "https://s3.example" }, { S3_REGION: "auto" }],
  [{ HOST: "::1" }, { PUBLIC_URL: "http://[::1]:8000", payments: "demo" }],
  [{ HOST: "shop.example" }, { PUBLIC_URL: "http://shop.example:8000", payments: "off" }],
  [{ PUBLIC_URL: "HTTPS://Shop.Example:443/" }, { PUBLIC_URL, payments: "off" }],
  [{ PUBLIC_URL, DEMO_PAYMENTS: "false" }, { payments: "off" }],
  [{ PUBLIC_URL, DEMO_PAYMENTS: "true" }, { payments: "demo" }],
  [{ STRIPE_SECRET_KEY: "sk_test_1", STRIPE_WEBHOOK_SECRET: "whsec_1" }, { payments: "stripe" }],
  [{ SMTP_URL: " smtp://a%40b:c@[::1]:25 " }, { SMTP_URL: "smtp://a%40b:c@[::1]:25" }],
  [{ MAIL_FROM: "Shop <a@shop.example>" }, { MAIL_FROM: "Shop <a@shop.example>" }],
  [{ ADMIN_EMAIL: "Owner@Shop.Example" }, { ADMIN_EMAIL: "owner@shop.example" }],
])("reads %j", (variables, settings) => {
  expect(readSettings(variables)).toMatchObject(settings)
})

it.each([
  [{ PORT: "eighty" }, "PORT must be a whole number from 1 to 65535."],
  [{ PORT: "65536" }, "PORT must be a whole number from 1 to 65535."],
  [{ PUBLIC_URL: "shop.example" }, "PUBLIC_URL must be an address with no path"],
  [{ PUBLIC_URL: `${PUBLIC_URL}/shop` }, "PUBLIC_URL must be an address with no path"],
  [{ HOST: "localhost:3000" }, "HOST must be a host name or an IP address with no port"],
  [{ HOST: "http://localhost" }, "HOST must be a host name or an IP address with no port"],
  [{ HOST: "300.1.1.1" }, "HOST must be a host name or an IP address with no port"],
  [{ SMTP_URL: "smtp.example.com:587" }, "SMTP_URL must be an address such as smtps://"],
  [{ SMTP_URL: "smtp://shop:12/34@smtp.example.com" }, "percent-encoded"],
  [{ MAIL_FROM: "Lantern Pantry" }, "MAIL_FROM must be one e-mail address"],
  [{ MAIL_FROM: "a@shop.example, b@shop.example" }, "MAIL_FROM must be one e-mail address"],
  [BUCKET, "S3_REGION must be the bucket's region"],
  [{ ...BUCKET, S3_REGION: "auto" }, "S3_REGION must be the bucket's region"],
  [{ ADMIN_EMAIL: "owner" }, "ADMIN_EMAIL must be an e-mail address."],
  [{ ADMIN_PASSWORD: "short" }, "ADMIN_PASSWORD must be 8 characters or more."],
  [{ DEMO_PAYMENTS: "perhaps" }, "DEMO_PAYMENTS must be true or false."],
  [{ STRIPE_SECRET_KEY: "pk_test_1" }, "STRIPE_SECRET_KEY must be a secret key"],
  [{ STRIPE_SECRET_KEY: "sk_test_1" }, "STRIPE_WEBHOOK_SECRET must be set too."],
])("refuses %j by name", (variables, message) => {
  expect(() => readSettings(variables)).toThrow(Failure)
  expect(() => readSettings(variables)).toThrow(message)
})
