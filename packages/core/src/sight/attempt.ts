/** Gives nothing if `look` throws. To look at the page must never fail a call, or hide that it ran. */
export function attempt<Value>(look: () => Value): Value | undefined {
  try {
    return look()
  } catch (error) {
    console.error(error)
  }
}
