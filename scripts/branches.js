// Commits each packed package to a branch of its own, such as dist-core. npm and pnpm install a
// whole branch from git, but no folder of one, and they would not build it.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { $ } from 'execa'
import { PACKAGES, tarballOf, VERSION } from './packages.js'

const { stdout: gitDir } = await $`git rev-parse --absolute-git-dir`
const { stdout: source } = await $`git rev-parse --short HEAD`
const { stdout: author } = await $`git log -1 --format=%an%n%ae`
const [name, email] = author.split('\n')

async function unpack(tarball, folder) {
  await $`tar -xzf ${tarball} -C ${folder}`
  const path = join(folder, 'package/package.json')
  const manifest = JSON.parse(await readFile(path, 'utf8'))
  // With a build script, npm would install the devDependencies: @webmcp/core, from the registry.
  delete manifest.scripts
  delete manifest.devDependencies
  await writeFile(path, `${JSON.stringify(manifest, null, 2)}\n`)
}

for (const packageName of PACKAGES) {
  const branch = `dist-${packageName}`
  const folder = await mkdtemp(join(tmpdir(), 'webmcp-branch-'))
  await unpack(tarballOf(packageName), folder)

  // An index of its own leaves the checkout as it is. The author is that of the source commit.
  const git = $({
    cwd: join(folder, 'package'),
    env: {
      GIT_DIR: gitDir,
      GIT_WORK_TREE: '.',
      GIT_INDEX_FILE: join(folder, 'index'),
      GIT_AUTHOR_NAME: name,
      GIT_AUTHOR_EMAIL: email,
      GIT_COMMITTER_NAME: name,
      GIT_COMMITTER_EMAIL: email,
    },
  })
  await git`git add --all --force`
  const { stdout: tree } = await git`git write-tree`
  // Each build follows the last, since lockfiles pin earlier commits.
  const format = '--format=%(objectname)'
  const { stdout: tip } =
    await git`git for-each-ref --count=1 ${format} refs/heads/${branch} refs/remotes/*/${branch}`
  const message = `Build @webmcp/${packageName} ${VERSION} from ${source}`
  const { stdout: commit } =
    await git`git commit-tree ${tree} ${tip ? ['-p', tip] : []} -m ${message}`
  await git`git update-ref refs/heads/${branch} ${commit}`

  await rm(folder, { recursive: true })
  console.log(`${branch}: ${message}`)
}
