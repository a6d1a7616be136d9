// The shop's HTTP API, as slow and as unreliable as it is told to be.
import { Hono, type Context } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { z } from 'zod'
import { Change, Conditions, NewOrder, type Entry, type Order } from '../data/model.ts'
import { createOnce } from './once.ts'
import { deliveryText, type Shop } from './shop.ts'

async function bodyOf<Body>({ req }: Context, schema: z.ZodType<Body>): Promise<Body> {
  const { data, error } = schema.safeParse(await req.json().catch(() => undefined))
  if (error) throw new HTTPException(400, { message: z.prettifyError(error) })
  return data
}

const idOf = ({ req }: Context) => Number(req.param('id'))
const keyOf = ({ req }: Context) => req.header('Idempotency-Key')
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

export function createApi(shop: Shop, random = Math.random): Hono {
  const api = new Hono().basePath('/shop/api')
  let conditions: Conditions = { latency: 300, failureRate: 0 }
  const placeOnce = createOnce<Order>({
    name: ({ id }) => `Order ${id}`,
    stillStands: ({ id }) => shop.orders.has(id),
  })
  const changeOnce = createOnce<Entry>({
    name: ({ text }) => `“${text}”`,
    stillStands: ({ order, action, text }) =>
      action === 'delete' ||
      (shop.orders.has(order) &&
        (action !== 'delivery' || deliveryText(shop.read(order)) === text)),
  })

  api.get('/conditions', (c) => c.json(conditions))
  api.put('/conditions', async (c) => c.json((conditions = await bodyOf(c, Conditions))))

  // Half of the failures come after the work is done, as when a gateway gives up on the reply.
  api.use('/orders/*', async (c, next) => {
    const { latency, failureRate } = conditions
    const [there, back, luck] = [random(), random(), random()]
    await sleep((there * latency) / 2)
    if (luck < failureRate / 2) throw new HTTPException(503, { message: 'The shop is busy.' })
    await next()
    await sleep((back * latency) / 2)
    if (luck < failureRate) c.res = c.text('The reply timed out.', 504)
  })

  api.get('/orders', (c) => c.json(shop.search(c.req.query('query') ?? '')))
  api.get('/orders/:id{[0-9]+}', (c) => c.json(shop.read(idOf(c))))
  api.get('/orders/:id{[0-9]+}/carriers', (c) => c.json(shop.carriers(idOf(c))))

  // Each reply to a write has the order as it is now, so that the page needs no further read.
  api.post('/orders', async (c) => {
    const details = await bodyOf(c, NewOrder)
    const { result, notice } = placeOnce(keyOf(c), details, () => shop.create(details))
    return c.json({ notice, ...shop.read(result.id) })
  })
  api.post('/orders/:id{[0-9]+}/changes', async (c) => {
    const [id, change] = [idOf(c), await bodyOf(c, Change)]
    // A later try has seen more, and is still the same change.
    const { result, notice } = changeOnce(keyOf(c), [id, { ...change, seen: undefined }], () =>
      shop.change(id, change),
    )
    return c.json({ notice, ...result, after: shop.orders.has(id) ? shop.read(id) : undefined })
  })
  return api
}
