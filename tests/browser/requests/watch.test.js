import { pause, turns } from '#support/host.js'
import axios from 'axios'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { watchRequests } from '../../../packages/core/src/requests/watch.js'
import {
  describeRequests,
  hasFailed,
  mayHaveBeenSaved,
} from '../../../packages/core/src/requests/wording.js'
import { heldReply, unwatchedFetch } from './support.js'

function watching() {
  const watch = watchRequests()
  onTestFinished(watch.stop)
  return watch
}

async function told(watch) {
  await watch.settled()
  return describeRequests(watch.requests())
}

const CLIENTS = {
  fetch: async (url, options) => (await fetch(url, options)).json(),
  'fetch with a Request': async (url, options) => (await fetch(new Request(url, options))).json(),
  axios: async (url, options) => (await axios({ url, validateStatus: null, ...options })).data,
}

describe.each(Object.entries(CLIENTS))('%s', (_, send) => {
  test('is told by method, path and status, without its query', async () => {
    const watch = watching()
    void send('/reply/users;jsessionid=secret?status=422&token=secret#secret', { method: 'post' })
    expect(await told(watch)).toBe('POST /reply/users (422)')
    expect(JSON.stringify(watch.requests())).not.toContain('secret')
  })

  test('is waited for until the page has had its body, and so are those that follow', async () => {
    const watch = watching()
    const list = heldReply('list', 'body')
    let shown
    void send('/reply/save?wait=20', { method: 'PUT' })
      .then(() => new Promise((resolve) => setTimeout(resolve)))
      .then(() => send(list.url))
      .then((data) => (shown = data))
    void list.arrived().then(pause).then(list.release)
    expect(await told(watch)).toBe('PUT /reply/save (200), GET /reply/list (200)')
    expect(shown).toEqual({ ok: true })
  })

  test('that is lost or cancelled may have been saved, if it writes', async () => {
    const watch = watching()
    const controller = new AbortController()
    const held = heldReply('held-up', 'headers')
    send('/reply/lost?drop', { method: 'POST' }).catch(() => {})
    for (const method of ['POST', 'GET']) {
      send(held.url, { method, signal: controller.signal }).catch(() => {})
    }
    await held.arrived(2)
    controller.abort()
    expect(await told(watch)).toBe(
      'POST /reply/lost (connection lost), POST /reply/held-up (cancelled by the page), GET /reply/held-up (cancelled by the page)',
    )
    expect(watch.requests().map(hasFailed)).toEqual([true, true, false])
    expect(watch.requests().map(mayHaveBeenSaved)).toEqual([true, true, false])
  })

  test.each(['type=text/event-stream&unsized', 'type=application/octet-stream&unsized'])(
    'with a stream (%s) holds nothing up',
    async (query) => {
      const watch = watching()
      const path = crypto.randomUUID()
      send(heldReply(path, 'body', query).url).catch(() => {})
      expect(await told(watch)).toBe(`GET /reply/${path} (200, still arriving)`)
    },
  )
})

test('an XMLHttpRequest that is used again in its own handler counts twice', async () => {
  const watch = watching()
  const xhr = new XMLHttpRequest()
  xhr.onload = () => {
    xhr.onload = null
    xhr.open('GET', '/reply/second?status=404&wait=20')
    xhr.send()
  }
  xhr.open('POST', '/reply/first')
  xhr.send()
  expect(await told(watch)).toBe('POST /reply/first (200), GET /reply/second (404)')
})

test('a credential in a path is masked', async () => {
  const watch = watching()
  void fetch('/reply/reset/4f1a9c0e4f1a9c0e4f1a', { method: 'POST' })
  expect(await told(watch)).toBe('POST /reply/reset/*** (200)')
})

test('a beacon, and a request from before the watch, hold nothing up', async () => {
  watching().stop()
  void fetch(heldReply('earlier', 'headers').url)
  const watch = watching()
  void fetch(heldReply('log', 'headers').url, { method: 'POST', keepalive: true })
  void fetch('data:,secret')
  expect(await told(watch)).toBe('POST /reply/log (no reply yet)')
})

describe('polling', () => {
  test('that is always under way holds nothing up', async () => {
    const watch = watching()
    const poll = () => fetch(`/reply/poll?wait=200&at=${Date.now()}`)
    const timer = setInterval(poll, 60)
    onTestFinished(() => clearInterval(timer))
    void poll()
    await watch.settled()
    expect(watch.requests().at(-1).background).toBe('polling')
  })

  test('is not assumed of a list that is read page by page, or again after each write', async () => {
    const watch = watching()
    let count = 0
    void (async () => {
      for (; count < 4; count++) await fetch(`/reply/list?wait=40&page=${count}`)
      for (; count < 8; count++) {
        await fetch('/reply/save', { method: 'POST' })
        await fetch('/reply/list?wait=40')
      }
    })()
    await watch.settled()
    expect(count).toBe(8)
  })

  test('by a long poll from before the wrapper holds nothing up when it is renewed', async () => {
    const poll = heldReply('events', 'headers')
    void unwatchedFetch(poll.url)
      .then((response) => response.json())
      .then(() => fetch(poll.url))
    await poll.arrived()
    const watch = watching()
    await poll.release()
    await poll.arrived()
    expect(await told(watch)).toBe('GET /reply/events (no reply yet)')
  })
})

describe('what passes through', () => {
  test('a rejection that the page does not handle is reported once, and a handled one never', async () => {
    const watch = watching()
    const reported = []
    function onRejection(event) {
      event.preventDefault()
      reported.push(event.promise)
    }
    addEventListener('unhandledrejection', onRejection)
    onTestFinished(() => removeEventListener('unhandledrejection', onRejection))
    fetch('/reply/handled?drop').catch(() => {})
    const controller = new AbortController()
    await fetch(heldReply('cut', 'body').url, { signal: controller.signal })
    controller.abort()
    await watch.settled()
    const unhandled = fetch('/reply/unhandled?drop')
    await vi.waitUntil(() => reported.length, 5000)
    await turns()
    expect(reported).toHaveLength(1)
    expect(reported[0]).toBe(unhandled)
  })

  test('a stream that the page cancels closes its connection', async () => {
    const watch = watching()
    const feed = heldReply('feed', 'body', 'unsized')
    void (await fetch(feed.url)).body.cancel()
    await watch.settled()
    await expect.poll(feed.isClosed).toBe(true)
  })

  test('bad arguments reject as they do without the watch', async () => {
    watching()
    await expect(fetch('http://[')).rejects.toThrow(TypeError)
    await expect(fetch()).rejects.toThrow(TypeError)
    expect(fetch.name).toBe('fetch')
  })

  test.each([
    ['ours', () => fetch],
    ['the browser’s', () => unwatchedFetch],
  ])('a later wrapper that calls %s stays, and its requests count once', async (_, find) => {
    watching().stop()
    const [before, inner] = [fetch, find()]
    onTestFinished(() => (globalThis.fetch = before))
    const later = vi.fn((...args) => pause(5).then(() => inner(...args)))
    globalThis.fetch = later
    const watch = watching()
    void fetch('/reply/users', { method: 'POST' })
    expect(await told(watch)).toBe('POST /reply/users (200)')
    watch.stop()
    await fetch('/reply/users')
    expect(later).toHaveBeenCalledTimes(2)
  })
})
