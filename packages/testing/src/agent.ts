/** A tool as an agent sees it, in the same form on every host. */
export interface ListedTool {
  name: string
  description: string
  /** Missing if the tool has none, and over the DevTools protocol. */
  title?: string
  inputSchema?: object
  /** Missing where the host does not show it, as in Chromium 150 and 156. */
  outputSchema?: object
  /** The hints that the host keeps, if the tool has any. */
  annotations?: Record<string, boolean>
}

export interface CallOptions {
  signal?: AbortSignal | undefined
  /**
   * The agent counts as having looked at the page just before the call. With `false`, a write is
   * refused once the page has moved under it, as a real agent's would be.
   * @default true
   */
  hasLooked?: boolean | undefined
}

/** The SDK takes this event at a document as a look at its page. */
export const LOOK_EVENT = 'webmcp-look'

export interface Agent {
  /** The tools on offer now, sorted by name. */
  listTools: () => Promise<ListedTool[]>
  /**
   * Resolves to the tool's answer, parsed if it is JSON. An error result resolves too. Rejects if
   * the tool is missing, the host fails the call, or `signal` aborts.
   */
  callTool: <Answer = unknown>(
    name: string,
    args?: object,
    options?: CallOptions,
  ) => Promise<Answer>
  /** Resolves once the tool is on offer. Rejects after `timeout` milliseconds, 2,000 by default. */
  waitForTool: (name: string, options?: { timeout?: number }) => Promise<ListedTool>
  /** Undoes what creating the agent did. */
  uninstall: () => Promise<void>
}

/** One way to reach a page's tools. */
export interface Connection<Handle extends ListedTool> {
  list(): Promise<Handle[]>
  call(tool: Handle, args: object, signal: AbortSignal | undefined): Promise<unknown>
  /** Fires `LOOK_EVENT`, ahead of the next call. */
  look(): void
  /** Calls `listener` when the tools change. Returns the function that stops. */
  watch(listener: () => void): () => void
  close(): unknown
}

/** Without what a connection adds for itself, and without the empty fields. */
function toListed(handle: ListedTool): ListedTool {
  const { name, description, title, inputSchema, outputSchema, annotations } = handle
  const optional = Object.entries({ title, inputSchema, outputSchema, annotations })
  return { name, description, ...Object.fromEntries(optional.filter(([, value]) => value)) }
}

function describeTools(tools: ListedTool[]): string {
  const names = tools.map((tool) => tool.name).sort()
  return names.length ? `The tools are: ${names.join(', ')}.` : 'There are no tools.'
}

export function agentOver<Handle extends ListedTool>(connection: Connection<Handle>): Agent {
  const listTools = async () =>
    (await connection.list()).map(toListed).sort((a, b) => (a.name < b.name ? -1 : 1))

  return {
    listTools,

    async callTool<Answer>(name: string, args = {}, options: CallOptions = {}) {
      const { signal, hasLooked = true } = options
      const tools = await connection.list()
      const tool = tools.find((candidate) => candidate.name === name)
      if (!tool) throw new Error(`There is no tool named "${name}". ${describeTools(tools)}`)
      signal?.throwIfAborted()
      if (hasLooked) connection.look()
      return (await connection.call(tool, args, signal)) as Answer
    },

    waitForTool(name, { timeout = 2000 } = {}) {
      let timer: ReturnType<typeof setTimeout>
      let unwatch: () => void
      return new Promise<ListedTool>((resolve, reject) => {
        const look = (isLast: boolean) =>
          listTools().then((tools) => {
            const tool = tools.find((candidate) => candidate.name === name)
            if (tool) resolve(tool)
            else if (isLast) {
              const reason = `No tool named "${name}" appeared within ${timeout} ms.`
              reject(new Error(`${reason} ${describeTools(tools)}`))
            }
          }, reject)
        unwatch = connection.watch(() => look(false))
        timer = setTimeout(look, timeout, true)
        void look(false)
      }).finally(() => {
        clearTimeout(timer)
        unwatch()
      })
    },

    async uninstall() {
      await connection.close()
    },
  }
}
