import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { USER_ENV } from '../../support/user.js'
import { EXAMPLES, ROOT } from '../../support/pages.js'

test('start prints one address, which serves each example', { timeout: 120_000 }, async () => {
  const start = execa({
    cwd: ROOT,
    preferLocal: true,
    detached: true,
    reject: false,
    // Under Vitest's NODE_ENV, the examples would be built for development, and cached so.
    env: { ...USER_ENV, NO_COLOR: '1' },
    extendEnv: false,
  })`pnpm start`
  onTestFinished(() => void process.kill(-start.pid))
  let output = ''
  start.stdout.on('data', (chunk) => (output += chunk))
  await expect.poll(() => output, { timeout: 110_000 }).toMatch(/http:\S+\n/)

  const [address] = output.match(/http:\S+/)
  for (const name of EXAMPLES) expect((await fetch(`${address}${name}/`)).status).toBe(200)
  expect((await fetch(`${address}shop/`)).status).toBe(200)
  expect(await (await fetch(`${address}shop/api/orders`)).json()).toHaveLength(6)
  expect(output.match(/https?:\S+/g)).toEqual([address])
})
