/**
 * For the suites that drive whole pages. Chromium now and then crashes a tab that leaves during a
 * call, or loses that call's answer, so CI gives such a test two more tries. No other run does.
 */
export const retry = process.env.CI ? 2 : 0
