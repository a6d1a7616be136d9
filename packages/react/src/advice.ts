declare const process: { env: { NODE_ENV?: string } }

const warned = new Set<string>()

function warnOfUndefinedEnabled(options: { name?: string; enabled?: unknown }) {
  if (!('enabled' in options) || options.enabled !== undefined) return
  const subject = options.name ? `"${options.name}"` : 'A scope'
  if (warned.has(subject)) return
  warned.add(subject)
  console.warn(
    `[webmcp] ${subject} has enabled: undefined, which counts as true. If that comes from a check such as user?.isAdmin, write !!user?.isAdmin.`,
  )
}

/** Production bundles drop the advice. */
export function adviseOnOptions(options: unknown): void {
  try {
    if (process.env.NODE_ENV !== 'production') {
      for (const each of [options].flat()) warnOfUndefinedEnabled(Object(each))
    }
  } catch {
    // No bundler replaced `process.env`, as in a plain module script.
  }
}
