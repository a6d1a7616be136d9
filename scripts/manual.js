import { globSync } from 'tinyglobby'

/** The pages of the manual, as paths from the repository's root. */
export const MANUAL = globSync(
  ['README.md', 'docs/*.md', 'llms.txt', 'packages/*/README.md', 'packages/core/skills/*/SKILL.md'],
  {
    cwd: `${import.meta.dirname}/..`,
  },
)

/** The version in a name such as webmcp-core-1.0.0.tgz or webmcp-{core,vue}-1.0.0.tgz. */
export const TARBALL_VERSION = /(?<=webmcp-[\w{,}]+-)[\d.]+(?=\.tgz)/g
