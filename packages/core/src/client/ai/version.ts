// The peer range of `ai` takes any version, so that an app which has an old one can install the SDK.
import aiPackage from 'ai/package.json' with { type: 'json' }

/** By major version. An earlier 7 lets two runs of one agent share their list of tools. */
const LOWEST = ['6.0.347', '7.1.5']

const isBefore = (version: string, other: string) =>
  version.localeCompare(other, 'en', { numeric: true }) < 0

export function checkAiVersion(version: string = aiPackage.version): void {
  const lowest = LOWEST.find((each) => parseInt(each) >= parseInt(version))
  if (!lowest || !isBefore(version, lowest)) return
  throw new Error(`@webmcp/core/ai needs ai ${lowest} or later, but the app has ai ${version}.`)
}
