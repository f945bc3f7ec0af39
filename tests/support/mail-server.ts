import { once } from "node:events"
import { type ParsedMail, simpleParser } from "mailparser"
import { SMTPServer } from "smtp-server"

/** An SMTP server on loopback that keeps what it is sent. */
export async function startMailServer(port: number) {
  const received: ParsedMail[] = []
  /** The words of a 550 at that step. Empty lets it pass. */
  const refusals = { sender: "", recipient: "" }
  const refusal = (words: string) =>
    words ? Object.assign(new Error(words), { responseCode: 550 }) : null
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    closeTimeout: 1,
    onMailFrom: (_address, _session, done) => done(refusal(refusals.sender)),
    onRcptTo: (_address, _session, done) => done(refusal(refusals.recipient)),
    onData: (stream, _session, done) =>
      void simpleParser(stream).then((mail) => done(null, String(received.push(mail))), done),
  })
  // A sender that is killed resets its connection.
  server.on("error", () => undefined)
  await once(server.listen(port, "127.0.0.1"), "listening")
  return {
    received,
    refusals,
    to: (email: string) => received.filter(({ to }) => [to].flat()[0]?.text === email),
    stop: () => new Promise((closed) => server.close(closed)),
  }
}
