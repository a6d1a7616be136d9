// The project `lowest-peers` of vitest.config.js runs the adapters on the versions that this names.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { PACKAGES, tarballOf } from '../../../scripts/packages.js'
import { USER_ENV } from '../../support/user.js'

const manifest = async (folder) =>
  JSON.parse(await readFile(new URL(`../../../${folder}/package.json`, import.meta.url)))

test('npm installs the packages beside old versions of their optional peers', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'webmcp-peers-'))
  onTestFinished(() => rm(cwd, { recursive: true }))
  const dependencies = { ai: '5.0.0', 'react-hook-form': '7.54.0', 'vee-validate': '4.12.0' }
  await writeFile(join(cwd, 'package.json'), JSON.stringify({ dependencies }))
  const run = execa({ cwd, env: USER_ENV, extendEnv: false, reject: false })
  const { failed, stderr } = await run`npm install --package-lock-only ${PACKAGES.map(tarballOf)}`
  expect(failed ? stderr : 'installed').toBe('installed')
})

test.each([
  ['react', '.', 'react-lowest'],
  ['vue', '.', 'vue-lowest'],
  ['svelte', 'packages/svelte', 'svelte-first'],
])('the range of %s starts at the version that is tested', async (name, folder, alias) => {
  const range = (await manifest(`packages/${name}`)).peerDependencies[name]
  const [lowest] = /[\d.]+/.exec(range)
  expect((await manifest(folder)).devDependencies[alias]).toBe(`npm:${name}@${lowest}`)
})
