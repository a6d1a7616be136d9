import { readFile } from 'node:fs/promises'
import { execa } from 'execa'
import { publint } from 'publint'
import { describe, expect, test } from 'vitest'
import { PACKAGES, tarballOf } from '../../scripts/packages.js'

describe.each(PACKAGES)('the tarball of %s', (name) => {
  test('passes publint', async () => {
    const tarball = new Uint8Array(await readFile(tarballOf(name))).buffer
    const { messages } = await publint({ pack: { tarball }, level: 'warning' })
    expect(messages).toEqual([])
  })

  test('passes attw', async () => {
    const run = execa({ preferLocal: true, reject: false })
    const { failed, stdout } = await run`attw ${tarballOf(name)} --profile esm-only`
    expect(failed ? stdout : 'passed').toBe('passed')
  })
})
