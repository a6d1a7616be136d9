/** What is wrong with one value. */
export class Mismatch extends Error {}
/** The value is not of the field's kind, which no other field can change. */
export class WrongKind extends Mismatch {}
/** The field or the choice is missing or locked, though it may be on its way. */
export class NotReady extends Mismatch {}
