// The SDK passes an error's text on as it is. Only this layer knows whether a change was saved.

async function send(path: string, init: RequestInit): Promise<{ status: number; text: string }> {
  try {
    const response = await fetch(`/shop/api${path}`, init)
    return { status: response.status, text: await response.text() }
  } catch {
    return { status: 0, text: 'The connection failed.' }
  }
}

export async function read<Data>(path: string): Promise<Data> {
  const { status, text } = await send(path, {})
  if (status !== 200) throw new Error(text)
  return JSON.parse(text)
}

export async function write<Data>(path: string, body: object, method = 'POST'): Promise<Data> {
  const headers = { 'Content-Type': 'application/json' }
  const { status, text } = await send(path, { method, headers, body: JSON.stringify(body) })
  if (status === 200) return JSON.parse(text)

  const isRefused = status === 503 || (status >= 400 && status < 500)
  const verdict = isRefused
    ? 'Nothing was changed.'
    : 'The change may have been saved, so check before you try again.'
  throw new Error(`${text} ${verdict}`)
}
