/**
 * For the suites that use a real browser. Chromium now and then crashes a tab that leaves during a
 * call, or loses an answer, so CI gives such a test two more tries. No other run does.
 */
export const retry = process.env.CI ? 2 : 0
