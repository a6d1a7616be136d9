import { Hono, type Context } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { z } from 'zod'
import { DIGESTS, LANGUAGES, ROLES, TEAMS } from '../model.ts'
import type { Records } from './records.ts'

const keyOf = <Key extends string>(labels: Record<Key, string>) =>
  z.enum(Object.keys(labels) as Key[])
const upTo = (max: number) => z.string().max(max, `Use at most ${max} characters.`)

const UserDetails = z.object({
  name: upTo(60).min(1),
  email: z.email('This is not an email address.'),
  role: keyOf(ROLES),
  teams: z.array(keyOf(TEAMS)),
  storage: z.int().min(1).max(500),
  isActive: z.boolean(),
})

const Settings = z.object({
  workspace: upTo(40).min(3),
  language: keyOf(LANGUAGES),
  digest: keyOf(DIGESTS),
  sessionLength: z.int().min(5).max(1440),
  requiresTwoFactor: z.boolean(),
  welcome: upTo(200),
})

function fail(status: 404 | 422, body: object): never {
  throw new HTTPException(status, { res: Response.json(body) })
}

async function bodyOf<Body>({ req }: Context, schema: z.ZodType<Body>): Promise<Body> {
  const { data, error } = schema.safeParse(await req.json().catch(() => undefined))
  if (!error) return data
  const errors = error.issues.map(({ path, message }) => [path[0], message])
  fail(422, { errors: Object.fromEntries(errors) })
}

/** Each request takes `latency` milliseconds. */
export function createApi(records: Records, latency = 150): Hono {
  const api = new Hono().basePath('/admin/api')

  function userOf({ req }: Context) {
    const id = Number(req.param('id'))
    return records.users.get(id) ?? fail(404, { message: `There is no user ${id}.` })
  }

  function save(details: z.infer<typeof UserDetails>, id?: number) {
    const email = details.email.toLowerCase()
    const others = [...records.users.values()].filter((user) => user.id !== id)
    if (others.some((user) => user.email.toLowerCase() === email)) {
      fail(422, { errors: { email: 'Another user has this address.' } })
    }
    return records.saveUser(details, id)
  }

  api.use(async (_, next) => {
    await new Promise((resolve) => setTimeout(resolve, latency))
    await next()
  })

  api.get('/users', (c) => c.json([...records.users.values()]))
  api.post('/users', async (c) => c.json(save(await bodyOf(c, UserDetails)), 201))
  api.get('/users/:id', (c) => c.json(userOf(c)))
  api.put('/users/:id', async (c) => c.json(save(await bodyOf(c, UserDetails), userOf(c).id)))
  api.delete('/users/:id', (c) => {
    records.deleteUser(userOf(c).id)
    return c.body(null, 204)
  })
  api.get('/settings', (c) => c.json(records.readSettings()))
  api.put('/settings', async (c) => c.json(records.saveSettings(await bodyOf(c, Settings))))
  return api
}
