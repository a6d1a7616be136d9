import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { publint } from 'publint'
import { glob } from 'tinyglobby'
import { describe, expect, onTestFinished, test } from 'vitest'
import { PACKAGES, tarballOf } from '../../../scripts/packages.js'

test('core comes with the guide for coding agents, and with the manual that it names', async () => {
  const { stdout } = await execa({ lines: true })`tar -tzf ${tarballOf('core')}`
  const wanted = ['skills/add-webmcp/SKILL.md', 'manual/llms.txt', 'manual/docs/forms.md']
  expect(stdout).toEqual(expect.arrayContaining(wanted.map((path) => `package/${path}`)))
})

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

  // A file that an earlier build left in dist fails this too, since its source is gone.
  test('has a map for each built file, and the sources of each map', async () => {
    const cwd = await mkdtemp(join(tmpdir(), 'webmcp-maps-'))
    onTestFinished(() => rm(cwd, { recursive: true }))
    await execa`tar -xzf ${tarballOf(name)} -C ${cwd}`

    const built = await glob('package/dist/**/*.{js,d.ts}', { cwd, absolute: true })
    expect(built).toContain(join(cwd, 'package/dist/index.d.ts'))
    for (const file of built) {
      const { sources, sourcesContent } = JSON.parse(await readFile(`${file}.map`))
      const missing = sources.filter(
        (source, index) => !sourcesContent?.[index] && !existsSync(join(file, '..', source)),
      )
      expect(missing).toEqual([])
    }
  })
})
