import type { Middleware } from '@webmcp/react'
import { useState } from 'react'
import { RequestError } from '../data/http'

interface Deed {
  id: number
  title: string
  detail: string
  status: 'running' | 'done' | 'failed' | 'unsure'
  problem?: string
}

const SHOWN = 6
let lastId = 0

const describe = (args: unknown) =>
  Object.entries(args instanceof FormData ? Object.fromEntries(args) : Object(args))
    .filter(([, value]) => value !== '')
    .map(([key, value]) => `${key}: ${value}`)
    .join(' · ')

/** Other errors than the shop's own are worded for the agent. */
const failure = (error: unknown): Partial<Deed> =>
  error instanceof RequestError
    ? { status: error.mayBeSaved ? 'unsure' : 'failed', problem: error.message }
    : { status: 'failed' }

/** The middleware that shows the person what an agent does, in every tool and form below it. */
export function useActivity() {
  const [deeds, setDeeds] = useState<Deed[]>([])

  const showActivity: Middleware = async ({ name, args, source }, next) => {
    if (source !== 'agent') return next()

    const title = name.replaceAll('_', ' ')
    const deed: Deed = { id: ++lastId, title, detail: describe(args), status: 'running' }
    const end = (change: Partial<Deed>) =>
      setDeeds((all) => all.map((other) => (other === deed ? { ...deed, ...change } : other)))

    setDeeds((all) => [deed, ...all].slice(0, SHOWN))
    try {
      const result = await next()
      end({ status: 'done' })
      return result
    } catch (error) {
      end(failure(error))
      throw error
    }
  }
  return { deeds, showActivity }
}

export function Activity({ deeds }: { deeds: Deed[] }) {
  return (
    <section className="card">
      <h2 id="activity">What the agent did</h2>
      {deeds.length === 0 && (
        <p className="muted">Nothing yet. Play the agent: run open_order in the inspector.</p>
      )}
      <ol className="timeline" aria-labelledby="activity" aria-live="polite">
        {deeds.map(({ id, title, detail, status, problem }) => (
          <li key={id} className={status}>
            <b>{title}</b> <small>{status}</small>
            <p className="muted">{problem ?? detail}</p>
          </li>
        ))}
      </ol>
    </section>
  )
}
