// The shop's HTTP API, as slow and as unreliable as it is told to be.
import { Hono, type Context } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { z } from 'zod'
import { Change, Conditions, NewOrder } from '../data/model.ts'
import type { Shop } from './shop.ts'

async function bodyOf<Body>({ req }: Context, schema: z.ZodType<Body>): Promise<Body> {
  const { data, error } = schema.safeParse(await req.json().catch(() => undefined))
  if (error) throw new HTTPException(400, { message: z.prettifyError(error) })
  return data
}

const idOf = ({ req }: Context) => Number(req.param('id'))
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

export function createApi(shop: Shop, random = Math.random): Hono {
  const api = new Hono().basePath('/shop/api')
  let conditions: Conditions = { latency: 300, failureRate: 0 }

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
  api.post('/orders', async (c) => c.json(shop.create(await bodyOf(c, NewOrder))))
  api.get('/orders/:id', (c) => c.json(shop.read(idOf(c))))
  api.get('/orders/:id/carriers', (c) => c.json(shop.carriers(idOf(c))))
  api.post('/orders/:id/changes', async (c) =>
    c.json(shop.change(idOf(c), await bodyOf(c, Change))),
  )
  return api
}
