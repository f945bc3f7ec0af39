import { expect, test } from "vitest"
import { isPublicAddress } from "./public-address"

const words = (text) => text.trim().split(/\s+/)

test.each(
  words(`9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0
    192.169.0.0 223.255.255.255 2001:200::1 2a00::1`),
)("%s is public", (address) => expect(isPublicAddress(address)).toBe(true))

test.each(
  words(`0.0.0.0 10.1.2.3 100.64.0.0 100.127.255.255 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.0
    172.31.255.255 192.0.0.8 192.0.2.1 192.168.1.1 198.19.0.1 203.0.113.1 224.0.0.1 255.255.255.255
    :: ::1 ::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::a00:1 fd00::1 fe80::1 fe80::1%eth0 ff02::1
    2001::1 2001:db8::1 2002:a00:1::1 localhost 2130706433 0177.0.0.1`),
)("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false))
