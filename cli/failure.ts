/** A problem that whoever ran the command can fix. It is printed as it stands, with no stack. */
export class Failure extends Error {}
