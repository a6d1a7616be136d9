/** Apart from ./private.ts, so that what every visitor downloads can have it without the tree's readers. */
export const PRIVATE = '[data-webmcp-private]'
