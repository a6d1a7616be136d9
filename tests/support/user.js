import { delimiter } from 'node:path'

/** Set by pnpm and Vitest for this process, and not in a user's shell. */
const OURS =
  /^(npm_(package|lifecycle|command|execpath|config_(user_agent|verify|frozen|reporter|loglevel))|pnpm_|VITEST|NODE_ENV$|NODE_PATH$|TEST$|MODE$|DEV$|PROD$|SSR$|BASE_URL$)/i

/** A user's environment: none of the workspace's programs on PATH, and no telemetry. */
export const USER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([key]) => !OURS.test(key))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NEXT_TELEMETRY_DISABLED: '1',
  NUXT_TELEMETRY_DISABLED: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
}
