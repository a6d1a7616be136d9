/** How the test wants the app: the query of the address that it was loaded from. */
export const VARIANT = Object.fromEntries(new URLSearchParams(location.search))
