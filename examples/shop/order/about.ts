import { z } from 'zod'
import type { Summary } from '../data/model'

/**
 * Ties a tool to one order. `actsOn` refuses the calls that were waiting when the person moved on.
 * The `order` argument refuses those that arrive afterwards, from an agent that has not noticed.
 */
export function about<Shape extends z.ZodRawShape>({ id }: Summary, schema: z.ZodObject<Shape>) {
  const order = z.literal(id, `The page shows order ${id}. Name it, or use open_order first.`)
  return { actsOn: id, inputSchema: z.object({ order, ...schema.shape }) }
}
