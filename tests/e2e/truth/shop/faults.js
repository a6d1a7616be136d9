// Faults to plant in the shop's server. Each wraps its `fetch`.

/** It takes no try for a repeat. */
export const forgetKeys = (fetch) => async (request) => {
  if (request.method !== 'POST') return fetch(request)
  return fetch(new Request(request.url, { method: 'POST', body: await request.text() }))
}

/** It takes every write with the same details for a repeat, and does not say so. */
export function repeatByContent(fetch) {
  const replies = new Map()
  return async (request) => {
    if (request.method !== 'POST') return fetch(request)
    const key = JSON.stringify({ ...(await request.clone().json()), seen: undefined })
    if (!replies.has(key)) replies.set(key, await fetch(request))
    return replies.get(key).clone()
  }
}

/** Its "busy" reads as a verdict on every try. */
export const refuseWhenBusy = (fetch) => async (request) => {
  const reply = await fetch(request)
  return reply.status === 503 ? new Response(reply.body, { status: 409 }) : reply
}
