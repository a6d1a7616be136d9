type Same<A, B> = 0 extends 1 & A ? false : [A, B] extends [B, A] ? true : false

/** `exactly<number>()(value)` compiles only if `value` is a `number`, no more, no less and not `any`. */
export declare function exactly<Expected>(): <Actual>(
  value: Actual,
  ...mismatch: Same<Actual, Expected> extends true ? [] : [never]
) => void

export const BASE = { name: 'tool', description: 'A tool.' }
