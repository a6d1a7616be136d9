// What use-webmcp-tool has nothing for, and neither of its variants does by hand.
export function describePage() {}
export function observeCalls() {}
export function useWebMCPContext() {}
export function useWebMCPPending() {}
