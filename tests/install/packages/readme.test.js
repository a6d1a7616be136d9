// Follows the README's instructions, from a fresh copy of the repository into a new app.
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { beforeAll, describe, expect, test } from 'vitest'
import { tarballOf } from '../../../scripts/packages.js'
import { codeBlocks } from '../../support/markdown.js'
import { ROOT, useBrowser } from '../../support/pages.js'
import { serveApp } from '../../support/site.js'
import { USER_ENV } from '../../support/user.js'

const open = useBrowser()

const [, packTarballs, addTarballs, commitBranches, addBranches] = codeBlocks('README.md')
  .filter((block) => block.lang === 'sh')
  .map((block) => block.value)

const INSTALLERS = { npm: 'npm install', pnpm: 'npx -y pnpm@10.34.10 add' }

const APP = `
  import { useWebMCP } from '@webmcp/vue'
  import { createApp } from 'vue'
  const inputSchema = { type: 'object', required: ['text'] }
  createApp({
    setup() {
      useWebMCP({ name: 'echo', description: 'Echoes.', inputSchema, execute: ({ text }) => text })
      return () => null
    },
  }).mount('main')`

let home
const shell = (cwd, command) =>
  execa('bash', ['-ec', command], {
    cwd,
    env: { ...USER_ENV, SDK: join(home, 'the-sdk') },
    extendEnv: false,
  })

beforeAll(async () => {
  home = await mkdtemp(join(tmpdir(), 'webmcp-install-'))
  const { stdout } = await shell(ROOT, 'git ls-files --cached --others --exclude-standard')
  for (const file of stdout.split('\n')) await cp(join(ROOT, file), join(home, 'the-sdk', file))
  await shell(
    join(home, 'the-sdk'),
    'git init && git add . && git -c user.name=test -c user.email=test@localhost commit -m Copy',
  )
  return () => rm(home, { recursive: true })
})

async function newApp(name) {
  const folder = join(home, name)
  await mkdir(folder)
  await writeFile(join(folder, 'package.json'), '{ "dependencies": { "vue": "^3.5.0" } }')
  return folder
}

describe.each([
  ['tarballs', packTarballs, addTarballs],
  ['git', commitBranches, addBranches],
])('from %s', (route, prepare, add) => {
  beforeAll(async () => void (await shell(join(home, 'the-sdk'), prepare)))

  test.each(Object.keys(INSTALLERS))('with %s, an app offers a tool that answers', async (name) => {
    const folder = await newApp(`${route}-${name}`)
    await shell(folder, add.replace(INSTALLERS.npm, INSTALLERS[name]))

    // How each lockfile writes a package that came from a registry.
    const lockfile = { npm: 'package-lock.json', pnpm: 'pnpm-lock.yaml' }[name]
    const locked = await readFile(join(folder, lockfile), 'utf8')
    expect(locked).toContain('the-sdk')
    expect(locked).not.toMatch(/@webmcp\/\w+(\/-\/|@\d)/)

    const { agent } = await open((await serveApp(APP, { body: '<main></main>', folder })).url)
    await agent.waitForTool('echo')
    expect(await agent.callTool('echo', { text: 'Hello' })).toEqual({
      content: [{ type: 'text', text: 'Hello' }],
    })
    expect(await agent.callTool('echo')).toMatchObject({ isError: true })
  })
})

test('a second build follows the first on its branch, and leaves the checkout as it is', async () => {
  const sdk = join(home, 'the-sdk')
  await shell(sdk, commitBranches)
  const tip = (await shell(sdk, 'git rev-parse dist-core')).stdout
  await shell(sdk, commitBranches)
  expect((await shell(sdk, 'git rev-parse dist-core~1')).stdout).toBe(tip)
  expect((await shell(sdk, 'git status --porcelain')).stdout).toBe('')
})

test.each(Object.keys(INSTALLERS))(
  'with %s, an adapter without core fails loudly',
  async (name) => {
    const install = shell(await newApp(`alone-${name}`), `${INSTALLERS[name]} ${tarballOf('vue')}`)
    await expect(install).rejects.toThrow('@webmcp/core')
  },
)
