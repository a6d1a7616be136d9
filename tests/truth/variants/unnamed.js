// In place of the shop's order/about.ts: tools that act on whichever order is on screen.
export const about = ({ id }, inputSchema) => ({
  actsOn: id,
  inputSchema: inputSchema.transform((args) => ({ ...args, order: id })),
})
