export function toState(value) {
  const state = $state(value)
  return state
}
